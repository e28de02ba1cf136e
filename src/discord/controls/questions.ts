import type { ActionContext } from '../../service/state/context.js';
import { arg, control } from './control.js';

const whileAsked = ({ records }: ActionContext, { questionId }: { questionId: string }): boolean =>
  records.question.peek(questionId) !== undefined;

export const QUESTION_CONTROLS = {
  answer: control({ args: { questionId: arg.text, index: arg.number }, live: whileAsked }),
  decline: control({ args: { questionId: arg.text }, live: whileAsked }),
  pick: control({ args: { questionId: arg.text, page: arg.page }, live: whileAsked }),
  picked: control({ args: { questionId: arg.text }, live: whileAsked }),
  'question-page': control({ args: { questionId: arg.text, page: arg.page }, live: whileAsked }),
};
