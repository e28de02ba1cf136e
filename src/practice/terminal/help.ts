export const INSTRUCTIONS = {
  as: ['as player2', 'Change seats: gm, or player1 to player4. Write @player2 to mention one.'],
  press: ['press Counter', 'Press a button on the newest message that has it.'],
  pick: ['pick 3', 'Pick from a menu by label or value, with commas between several.'],
  fill: ['fill Name: Frost', 'Fill a field of the open form. \\n breaks the line.'],
  submit: ['submit', 'Send the open form.'],
  wait: ['wait 5', 'Let that many real seconds pass.'],
  skip: ['skip 12h', 'Jump the clock ahead. What falls due on the way happens in order.'],
  channel: ['channel keep in games', 'Go to a channel, making it if need be. "in" puts it in a category.'],
  thread: ['thread duel', 'Go to a thread, making it in this channel if need be.'],
  channels: ['channels', 'List the categories, channels and threads.'],
  delete: ['delete duel', 'Delete a channel, thread or category.'],
  help: ['help', "Show this list. /help shows the bot's own."],
  quit: ['quit', 'Leave the table.'],
} as const;

export const HELP = [
  ['/cast spell:Fireball', 'Type a slash command as in Discord. Tab completes it.'],
  ['/… file:spells.csv', 'Attach a local file by its path.'],
  ...Object.values(INSTRUCTIONS),
  ['# a comment', 'Does nothing.'],
] as const;
