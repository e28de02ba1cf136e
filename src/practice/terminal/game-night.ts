/** The tour, as lines for the practice table. The dice are real, so no line may depend on how one falls. */
export const GAME_NIGHT = `
# Two players sit down. A name is all that a character needs.
as player1
/character create name:Mira
as player2
/character create name:Old Tom

# The GM has prepared nothing, so one press sets up the sample adventure, and another starts it.
as gm
/help
press Sample adventure
press Start the adventure

# Any player can move the party.
as player1
pick Open the door to the east

# A fight. The GM rules that the firebug strikes first, and lets Auto play it.
as gm
/encounter start party:true
/encounter initiative character:Firebug, Mira, Wrecker 1, Old Tom value:20
press Next turn
press Auto

# The spell waits while Mira may answer it. She matches its MP, and must roll higher to stop it.
as player1
press Counter

# Her own turn needs no typing.
press Cast
pick Fireball: Wrecker 1

# To keep the tour short, a stack of barrels settles it.
as gm
/gm damage character:Firebug, Wrecker 1 amount:30
press End fight

# The party stops wherever something happens. Old Tom should have pressed Search on the stair.
as player2
pick Open the door to the east
pick Scout
pick Scout
pick Open the door to the south-west

# A long rest brings back all of Mira's MP and HP.
as player1
/rest length:long

# Mira throws a Fireball before the witch is ready, but this enemy counters by herself.
pick Open the door to the south-west
/cast spell:Fireball target:Mother Snuff

# The GM cuts this fight short too, and puts the party in the keeper's room.
as gm
press Start fight
/gm damage character:Mother Snuff, Wrecker amount:45
press End fight
/party move square:C11

# The first to press Claim owns the tome.
as player1
press Claim

# Mira studies it. Her grimoire holds all her magic, and every way to get MP back.
press Study
press Grimoire

# She lights the lamp with her new spell, and the party goes out to look.
/cast spell:Sunbeam target:the lamp
pick Open the door to the south
pick Scout

# Old Tom spends his last MP on fireworks, and wants one more. Overcasting hurts, and may go wrong.
as player2
/spend amount:22 reason:fireworks
/cast spell:Fireball target:the sky
press Overcast
`;
