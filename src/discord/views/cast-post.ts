import type { Cast } from '../../rules/model/cast.js';
import type { Who } from '../../rules/model/character.js';
import type { EventOf, GameEvent } from '../../rules/model/events.js';
import { isHostile, requireSpell } from '../../rules/spells/catalog.js';
import { allOf } from '../../rules/text.js';
import { awaitedIn, type SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId, type ControlArgs } from '../controls/index.js';
import { bold, countdown, md, subtext } from '../markdown.js';
import { startEncounterButton } from './start-encounter.js';
import { EVERYONE, narrate } from './narration/index.js';
import { restButton } from './next-steps.js';
import { slowPings } from './pings.js';
import { explainedSpellCard } from './spell.js';
import { COLOURS, SCHOOL_COLOURS } from './style.js';
import { undoButtonIn } from './undo-button.js';
import { autoCounterText, isTooCheapFor } from '../../rules/characters/auto-counter.js';
import { playerNow } from '../../rules/scene/party.js';

// The message of a spell that waits to land. Everyone sees the same buttons, so a GM's are behind More.

const declaredIn = (story: readonly GameEvent[]): EventOf<'declared'>[] =>
  story.filter((event) => event.type === 'declared');

/** Those whom a hostile spell is aimed at are pinged at any pace, and others who could counter only at slow pace. */
function windowPings(game: SeenGame, cast: Cast, awaited: Who[]): Card['ping'] {
  const { caster, spell, targets, deadline } = cast;
  const playerOf = (who: Who): string | null => playerNow(game, who);
  const wantsToKnow = ({ id }: Who): boolean => {
    const target = game.records.character.peek(id);
    return !target || !isTooCheapFor(game, target, cast);
  };
  // A window that is open with nobody in sight waits for a hidden NPC.
  const answering = awaited.length || deadline === null ? awaited.map(playerOf) : [null];
  const aimedAt = (isHostile(spell) ? targets : [])
    .filter(wantsToKnow)
    .flatMap((target) => playerOf(target) ?? [])
    .filter((userId) => userId !== playerOf(caster));
  return [
    ...aimedAt.map((userId) => ({
      userId,
      text: `this is aimed at you${answering.includes(userId) ? ': counter it, or pass' : ''}.`,
    })),
    ...slowPings(game, answering, 'you may counter this, or pass.').filter(
      ({ userId }) => !aimedAt.includes(userId),
    ),
  ];
}

export function castCard(game: SeenGame, cast: Cast): Card {
  const { id: castId, caster, spell, deadline } = cast;
  const awaited = awaitedIn(game, cast);
  const waitingOn = [
    ...new Set(awaited.map((each) => (playerNow(game, each) === null ? 'the GM' : each.name))),
  ];
  const answers: Button[] = [
    { id: controlId('counter', { castId }), label: 'Counter', style: 'primary' },
    { id: controlId('bid', { castId }), label: 'Bid more' },
    { id: controlId('pass', { castId }), label: 'Pass' },
  ];
  return {
    title: spell.name,
    colour: SCHOOL_COLOURS[spell.school],
    lines: [
      ...narrate(cast.story, EVERYONE),
      '',
      deadline === null
        ? md`⏳ Lands as ${bold(caster.name)}’s next turn begins.`
        : md`⏳ Lands ${countdown(deadline, game.now)}.`,
      ...(waitingOn.length ? [subtext(`Can counter for ${cast.paid} MP: ${allOf(waitingOn)}`)] : []),
    ],
    buttons: [
      ...(game.on('counterspell') ? answers : []),
      { id: controlId('cast-more', { castId }), label: 'More' },
      ...(game.settings.pace === 'slow' && awaited.length
        ? [{ id: controlId('pass-cheap', { castId }), label: "Don't ask me about spells this cheap" }]
        : []),
    ],
    ping: windowPings(game, cast, awaited),
  };
}

/** What a pass has changed for later spells, which only its caller is told. */
export function cheapPassCard(game: SeenGame): Card | undefined {
  const change = game.events.find((event) => event.type === 'asked-from');
  if (!change || !game.events.some(({ type }) => type === 'passed')) return undefined;
  const { mp, before } = change;
  return {
    colour: COLOURS.plain,
    lines: [
      'You pass on this one.',
      ...narrate([change], game),
      subtext(`That is auto-counter “${autoCounterText({ askFrom: mp })}”. It never spends MP for you.`),
    ],
    buttons: [{ id: controlId('ask-again', { mp, before }), label: 'Ask me again' }],
    private: true,
  };
}

export const endedCastCard = (game: SeenGame, story: GameEvent[], ended: EventOf<'cast-ended'>): Card => ({
  title: ended.how === 'landed' ? ended.spell : `${ended.spell} (${ended.how})`,
  colour: ended.how === 'landed' ? SCHOOL_COLOURS[ended.school] : COLOURS.quiet,
  lines: narrate(story, EVERYONE),
  buttons: [
    ...declaredIn(story).flatMap(({ who, cost }) => restButton(game, who, cost ?? 0)),
    ...undoButtonIn(story, game.campaignId),
  ],
});

/** What the spell does, for anyone, and for a GM what can be done about it. */
export const castMoreCard = (game: SeenGame, { id: castId, spell, story }: Cast): Card => ({
  ...explainedSpellCard(game, spell),
  buttons: game.isGm
    ? [
        { id: controlId('resolve-now', { castId }), label: 'Resolve', style: 'primary' },
        ...declaredIn(story).flatMap(({ who, targets, provokes }) => {
          const targetId = targets.find(({ id }) => id !== who.id)?.id;
          return provokes && targetId ? startEncounterButton(game, { casterId: who.id, targetId }) : [];
        }),
      ]
    : [],
  private: true,
});

export const landedMoreCard = (game: SeenGame, { spellId, ...rivals }: ControlArgs<'landed-more'>): Card => ({
  ...explainedSpellCard(game, requireSpell(game, spellId)),
  buttons: startEncounterButton(game, rivals),
  private: true,
});
