/** The tour, as lines for the practice table. The dice are real, so no line may depend on how one falls. */
export const GAME_NIGHT = `
# Two players sit down. A name is all that a character needs.
as player1
/character create name:Mira
as player2
/character create name:Old Tom

# Mira throws a Fireball at Old Tom. The spell waits while he may still answer it.
as player1
/cast spell:Fireball target:Old Tom

# He counters, paying 3 extra MP for +3 on his check. If he loses the roll, the spell lands.
as player2
press Bid more
pick 3

# He throws one back. She passes, so nobody is left to wait for and it goes off.
/cast spell:Fireball target:Mira
as player1
press Pass

# An hour's rest brings back a little MP. Then the GM rests the whole party for the night.
/rest
as gm
/rest length:long party:true

# The GM drops a tome, and the first to press Claim owns it.
/drop tome spell:Frost Lance
as player1
press Claim

# Mira studies it, and tries her new spell on the scenery.
press Study
/cast spell:Frost Lance target:the door

# Her grimoire has all of her magic, and whatever she can do with it.
/grimoire

# Later, down to 1 MP, she reaches for a spell that costs 3. She is told the risk first.
/character set field:mp value:1
/cast spell:Fireball target:the door
press Overcast

# Her sheet shows what that cost her.
/character show

# In another channel, two more players meet goblins.
channel crossroads
as player3
/character create name:Brann template:fighter
as player4
/character create name:Isolde

# The GM lays the ambush out beforehand, and saves it.
as gm
/encounter start party:true
/gm npc name:Goblin count:2 squares:G2, G4
/gm npc name:Goblin Hexer squares:H3
/encounter move square:C2 as:Brann
/encounter move square:B3 as:Isolde
/encounter save name:Ambush
/encounter end

# One command starts it. The GM rules that the goblins have surprise.
/encounter start saved:Ambush party:true
/encounter initiative character:Goblin, Goblin Hexer, Brann, Isolde value:20
press Next turn

# From here the turns need no typing. The first goblin closes in and stabs.
press Move
pick Next to Brann
press Attack
pick Jagged Knife: Brann
press Next turn

# The second slings a stone, and the GM thinks better of it.
press Attack
pick Sling: Isolde
press Undo
press Undo
press Next turn

# The hexer casts, and Isolde tries to counter.
press Cast
pick Shadow Lash: Isolde
as player4
press Counter
as gm
press Next turn

# Brann strikes back, and Isolde throws a Fireball.
as player3
press Attack
pick Sword: Goblin 1
press Next turn
as player4
press Cast
pick Fireball: Goblin 2

# To keep the tour short, a rockslide settles it. The fallen goblins are cleared away, and leave their coins.
as gm
/gm damage character:Goblin 1, Goblin 2, Goblin Hexer amount:30
press End fight
as player3
press Claim
/check stat:Lore difficulty:12
`;
