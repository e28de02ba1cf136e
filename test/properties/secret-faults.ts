import { postCard } from '../../src/discord/views/posts.js';
import { reportCard } from '../../src/discord/views/report.js';
import type { ActionContext } from '../../src/service/state/context.js';
import { collectionOf, KINDS } from '../../src/service/state/records.js';
import type { Outcome } from '../../src/service/service.js';
import { EVERYONE, seenBy } from '../../src/service/viewer/index.js';

const namesIn = ({ records }: ActionContext, hidden: boolean) =>
  records.character
    .peekAll()
    .filter((character) => character.hidden === hidden)
    .map(({ name }) => name);

/** What an outcome shows to everyone, now or later in the log. */
function publicPartOf(outcome: Outcome | undefined) {
  if (outcome?.kind === 'asked') return outcome.open.question.askedOf ? [outcome.open.question] : [];
  if (outcome?.kind !== 'done') return [];
  const { game, notices } = outcome;
  const report = reportCard(outcome, () => true);
  const seen = seenBy(EVERYONE, game);
  return [
    seen.title,
    seen.events,
    report?.private ? undefined : report,
    ...notices.map((notice) => postCard(game, notice)),
    // A question is shown only to whom it is put, and a post's ending may name a namesake who has gone.
    ...KINDS.filter((kind) => kind !== 'question' && kind !== 'post').map((kind) =>
      collectionOf(seen.records, kind).peekAll(),
    ),
  ];
}

export function* secretFaults(step: {
  byGm: boolean;
  before: ActionContext;
  after: ActionContext;
  texts: string[];
  outcome?: Outcome;
}) {
  const open = [...namesIn(step.before, false), ...namesIn(step.after, false)];
  const secrets = namesIn(step.after, true).filter((name) => !open.includes(name));
  if (!secrets.length) return;
  const shown = JSON.stringify([step.byGm ? [] : step.texts, publicPartOf(step.outcome)]);
  for (const name of secrets.filter((each) => shown.includes(each))) {
    const leak = new RegExp(`.{0,120}\\b${name}\\b(?! \\d).{0,60}`).exec(shown);
    if (leak) yield `the hidden ${name} shows in ${leak[0]}`;
  }
}
