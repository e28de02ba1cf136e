export const INSTRUCTIONS = {
  as: ['as player2', 'Change seats: gm, or player1 to player4. Write @player2 to mention one.'],
  press: ['press Counter', 'Press a button on the newest message that has it.'],
  pick: ['pick 3', 'Pick from a menu by label or value, with commas between several.'],
  fill: ['fill Name: Frost', 'Fill a field of the open form. \\n breaks the line.'],
  submit: ['submit', 'Send the open form.'],
  wait: ['wait 5', 'Let that many seconds pass.'],
  help: ['help', "Show this list. /help shows the bot's own."],
  quit: ['quit', 'Leave the table.'],
} as const;

export const HELP = [
  ['/cast spell:Fireball', 'Type a slash command as in Discord. Tab completes it.'],
  ['/… file:spells.csv', 'Attach a local file by its path.'],
  ...Object.values(INSTRUCTIONS),
  ['# a comment', 'Does nothing.'],
] as const;
