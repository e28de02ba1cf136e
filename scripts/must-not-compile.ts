// Never run. Each line is a slip that the compiler must catch, so the type check fails if one becomes possible.
import { controlId } from '../src/discord/controls/index.js';
import { sheetCard } from '../src/discord/views/sheet.js';
import type { Character } from '../src/rules/model/character.js';
import { event } from '../src/rules/model/events/parts.js';
import type { EffectRules } from '../src/rules/model/spell-effects/kind.js';
import type { Action, ActionContext } from '../src/service/state/context.js';

declare const character: Character;
declare const unforecast: Omit<EffectRules<never>, 'forecast'>;

// @ts-expect-error An event must state its audience.
export const anEvent = event('whispered', {});

// @ts-expect-error A view takes only what `seenBy` returns.
export const aView: (game: ActionContext, character: Character) => unknown = sheetCard;

// @ts-expect-error A control takes the arguments that it declares.
export const aButton = controlId('counter', { spellId: 'fireball' });

// @ts-expect-error An effect must declare its forecast, or that it has none.
export const anEffect: EffectRules<never> = unforecast;

// @ts-expect-error A title is no plain sentence, from which a hidden name could not be taken out.
export const anAction: Action<object> = () => `${character.name} waves`;
