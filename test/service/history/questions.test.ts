import { expect, test } from 'vitest';
import { pickOnPage } from '../../../src/service/state/questions.js';
import { twoMages } from './scenes.js';

test('a question is for its asker alone, and lasts a week', async () => {
  const game = await twoMages();
  const asked = await game.ann.do('deleteCharacter', { name: 'Ann' });
  await expect(asked.answerAs(game.bo, 'yes')).rejects.toThrow('someone else');
  await game.wait(7 * 86_400 + 1);
  await expect(asked.answer('yes')).rejects.toThrow('expired');
});

test('picks on several pages together keep to the menu’s limit', async () => {
  const game = await twoMages();
  const { outcome } = await game.ann.do('deleteCharacter', { name: 'Ann' });
  const id = outcome.kind === 'asked' ? outcome.open.id : '';
  const pick = (page: string[], picked: string[]) =>
    game.service.updateConversation(game.ann.caller, (play) => pickOnPage(play, id, page, picked).picked);
  await pick(['a', 'b'], ['a']);
  expect(await pick(['a', 'b'], ['b'])).toEqual(['b']);
  await expect(pick(['c'], ['c'])).rejects.toThrow('at most 1');
});
