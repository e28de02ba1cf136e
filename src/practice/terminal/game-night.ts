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
press Counter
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
/tome study tome:Frost Lance
/cast spell:Frost Lance target:the door

# Later, down to 1 MP, she reaches for a spell that costs 3. She is told the risk first.
/character set field:mp value:1
/cast spell:Fireball target:the door
press Overcast

# Her sheet shows what that cost her.
/character show
`;
