import { COLOURS } from '../../src/discord/views/style.js';
import {
  buttonsOf,
  menusOf,
  type Exchange,
  type Message,
  type StandIn,
} from '../../src/practice/stand-in/index.js';

/** What a player was told. `unsure` is the bot saying that it cannot tell whether the action was saved. */
export type Verdict = 'confirmed' | 'refused' | 'asked' | 'unsure' | 'nothing';

export interface Sighting {
  id: string;
  summary: string;
  /** What was chosen in a menu. */
  picked: string[];
  verdict: Verdict;
  token: string;
  /** The messages in which the interaction itself told what its action did. */
  reports: string[];
}

/** A message as it was left. */
export interface Trace {
  id: string;
  channelId: string;
  private: boolean;
  deleted: boolean;
  text: string;
  controls: string[];
  /** Every control that it has ever had. */
  hadControls: string[];
  /** For a turn's message: all that it has ever said. */
  hadText?: string;
  /** The time that it was sent with, when it came by a roundabout way. */
  at: number | null;
  late: boolean;
}

/** The button that only the message of an open cast, drop, turn or the like has. */
const POST_BUTTON =
  /^(?:cast-more|choose|claim|claim-loot|buy|check|ritual-join|turn|auto-stop|join|walk-open):([\w-]+)/;
const ABOUT_MESSAGES = /^Done\. The result follows|^✓|This is said only once|has moved further down/;
/** A grimoire or a walker's menu is drawn again after its action, which is reported elsewhere. */
const PANEL_CONTROL = /^(grimoire-page|grimoire-pick|walk):/;

export const postOf = (controls: string[]): string | undefined =>
  controls.map((control) => POST_BUTTON.exec(control)?.[1]).find(Boolean);
export const controlsOf = (message: Message): string[] =>
  buttonsOf(message).flatMap(({ custom_id }) => custom_id ?? []);
const textOf = ({ embeds }: Message): string => embeds.map(({ description }) => description).join('\n');
const isPanel = (message: Message): boolean =>
  [...controlsOf(message), ...menusOf(message).map(({ custom_id }) => custom_id)].some((id) =>
    PANEL_CONTROL.test(id),
  );
const isQuestion = (message: Message): boolean => controlsOf(message).some((id) => id.startsWith('decline:'));

function timeOf({ embeds }: Message): number | null {
  const timestamp = embeds.at(-1)?.timestamp;
  return timestamp ? Date.parse(timestamp) : null;
}

export function verdictOf(message: Message): Verdict {
  const text = textOf(message);
  if (message.loading) return 'nothing';
  if (message.embeds[0]?.color === COLOURS.refusal)
    return /stopped answering as|Something went wrong|did not take/.test(text) ? 'unsure' : 'refused';
  if (isQuestion(message) || text.startsWith('Asked in the channel')) return 'asked';
  return 'confirmed';
}

/** Watches the channels, and judges by the messages alone, as the players have to. */
export class Witness {
  readonly #traces = new Map<string, Trace>();
  /** Messages that were made to stand for a record, or to show something by a roundabout way. */
  readonly #notReports = new Set<string>();
  readonly #cutShort = new Set<Exchange>();

  constructor({ messages }: StandIn) {
    messages.on('made', (message) => {
      this.#note(message);
    });
    messages.on('edited', (message) => {
      this.#note(message);
    });
    messages.on('deleted', (message) => {
      this.#note(message, true);
    });
  }

  get traces(): Trace[] {
    return [...this.#traces.values()];
  }

  /** The bot was killed, perhaps between the first and second answers to any of these. */
  noteKill(exchanges: Exchange[]): void {
    for (const exchange of exchanges)
      if (exchange.elapsedMs - (exchange.acknowledgeMs ?? exchange.elapsedMs) < 1000)
        this.#cutShort.add(exchange);
  }

  sightingOf(exchange: Exchange): Sighting {
    const { id, token, action, messages, expiredEarly, disturbed } = exchange;
    const { source } = action;
    const replaced = (message: Message): boolean =>
      source !== undefined &&
      (source.visibleTo !== null || isQuestion(source)) &&
      textOf(message) !== textOf(source);
    // A token also carries what others were owed, and a press also redraws a stale message before it is refused.
    const own = messages.filter((message) =>
      message.id === source?.id ? replaced(message) : !this.#notReports.has(message.id),
    );
    // Where a fault may have swallowed that refusal, the redraw alone confirms nothing.
    const mayBeRedraw =
      source && (source.visibleTo !== null || expiredEarly || disturbed || this.#cutShort.has(exchange));
    const verdicts = (mayBeRedraw ? own : messages.filter((message) => timeOf(message) === null)).map(
      verdictOf,
    );
    const verdict = (['refused', 'unsure', 'asked', 'confirmed'] as const).find((one) =>
      verdicts.includes(one),
    );
    const reports = own.filter(
      (message) =>
        verdictOf(message) === 'confirmed' &&
        timeOf(message) === null &&
        !isPanel(message) &&
        !ABOUT_MESSAGES.test(textOf(message)),
    );
    return {
      id,
      token,
      summary: action.summary,
      picked: (action.data as { values?: string[] }).values ?? [],
      verdict: verdict ?? 'nothing',
      reports: reports.map((one) => one.id),
    };
  }

  #note(message: Message, deleted = false): void {
    const { id, channelId, visibleTo, embeds } = message;
    const before = this.#traces.get(id);
    const controls = controlsOf(message);
    const at = before?.at ?? timeOf(message);
    if (at !== null || controls.some((control) => POST_BUTTON.test(control))) this.#notReports.add(id);
    const isTurn =
      before?.hadText !== undefined || controls.some((control) => /^(turn|auto-stop):/.test(control));
    this.#traces.set(id, {
      id,
      channelId,
      private: visibleTo !== null,
      deleted,
      text: textOf(message),
      controls: deleted ? [] : controls,
      hadControls: [...new Set([...(before?.hadControls ?? []), ...controls])],
      hadText: isTurn ? `${before?.hadText ?? ''}\n${textOf(message)}` : undefined,
      at,
      late: embeds.some(({ footer }) => footer?.text.startsWith('Shown late')),
    });
  }
}
