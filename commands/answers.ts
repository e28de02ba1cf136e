import type { Context, Controls, Reply } from '../src/discord/command.js';
import { gathersPicks, questionCard, valuesOnPage } from '../src/discord/views/question.js';
import { bookmarkOfQuestion } from '../src/service/actions/grimoire.js';
import { pickOnPage, requireQuestion } from '../src/service/state/questions.js';
import type { OpenQuestion } from '../src/service/state/records.js';
import { turnTo } from './grimoire.js';

const openQuestion = (context: Context, id: string): Promise<OpenQuestion> =>
  context.read((game) => requireQuestion(game, id));
const showPage = (open: OpenQuestion, page: number): Reply => ({
  kind: 'replace',
  card: questionCard(open, page),
});

/** The controls of every question that an action asks. */
export const answerControls = {
  async answer(context, { questionId: id, index }) {
    const option = (await openQuestion(context, id)).question.options[index];
    return context.answer(id, option ? [option.value] : []);
  },
  async decline(context, { questionId: id }) {
    const outcome = await context.answer(id, null);
    const bookmark = outcome.kind === 'declined' && bookmarkOfQuestion(outcome.open);
    return bookmark ? turnTo(context, bookmark) : outcome;
  },
  async pick(context, { questionId: id, page }) {
    const open = await openQuestion(context, id);
    if (!gathersPicks(open)) return context.answer(id, context.picked);
    return showPage(
      await context.service.updateConversation(context.caller, (game) =>
        pickOnPage(game, id, valuesOnPage(open, page), context.picked),
      ),
      page,
    );
  },
  picked: (context, { questionId: id }) => context.answer(id, []),
  'question-page': async (context, { questionId: id, page }) =>
    showPage(await openQuestion(context, id), page),
} satisfies Controls;
