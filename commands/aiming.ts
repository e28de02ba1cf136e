import type { Card } from '../src/discord/card.js';
import type { Context, Reply } from '../src/discord/command.js';
import type { ControlArgs } from '../src/discord/controls/index.js';
import { bookmarkOf } from '../src/discord/views/grimoire/buttons.js';
import { grimoireCard } from '../src/discord/views/grimoire/index.js';
import {
  sourceOrRefusal,
  spellPage,
  targetForm,
  type Terms,
} from '../src/discord/views/grimoire/spell-page.js';
import { needsTarget, NO_TARGET, takesAim } from '../src/discord/views/pickers/aims.js';
import { castOffer } from '../src/discord/views/pickers/cast.js';
import { pickerCard, sceneOf } from '../src/discord/views/pickers/picker.js';
import { priceOf } from '../src/rules/casting/boost.js';
import { Refusal } from '../src/rules/refusal.js';
import { FROM_MEMORY } from '../src/service/actions/casting.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import { findOwnSpell } from '../src/service/lookup/things.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { turnIdOf } from '../src/service/lookup/turns.js';

// Casting with something left unsaid: the spell, or its target.

/** On the caster's turn it is the turn's own picker, whose result the turn's message tells. */
export function castPicker(game: SeenGame, { as }: { as?: string }): Card {
  const { actor, encounter } = sceneOf(game, actingCharacter(game, as));
  return encounter?.turnId === actor.id
    ? pickerCard(
        game,
        { id: turnIdOf(encounter), actor, encounter },
        'cast',
        castOffer(game, { actor, encounter }),
        0,
      )
    : grimoireCard(game, bookmarkOf(actor, 'cast'));
}

/** Undefined when the cast can go ahead with no target. One that no target would make possible is refused now. */
export function targetPicker(
  game: SeenGame,
  typed: string,
  { as, ...terms }: Terms & { as?: string },
): Card | undefined {
  const caster = actingCharacter(game, as);
  const spell = findOwnSpell(game, caster, typed);
  if (!needsTarget(game, caster, spell)) return undefined;
  const { boost, overcast } = terms;
  const source = sourceOrRefusal(game, caster, spell, terms);
  if (source instanceof Refusal) throw Object.assign(source, { actorId: caster.id });
  priceOf(game, caster, spell, boost ?? 0);
  // A control's id holds no typed text.
  const from = terms.from && (source.kind === 'written' ? source.item.id : FROM_MEMORY);
  const page = spellPage(game, caster, spell, { boost, overcast, from });
  return { ...page, title: `Cast ${spell.name} at whom?` };
}

export async function aim(context: Context, args: ControlArgs<'aim'>): Promise<Reply> {
  const { step, characterId, spellId, ...terms } = args;
  const castAt = (target: string): Promise<Reply> =>
    context.act('grimoireCast', {
      bookmark: bookmarkOf({ id: characterId }, 'spells', spellId),
      spell: spellId,
      target,
      ...terms,
    });
  const look = (chosen: Terms): Promise<{ card: Card; isAimed: boolean }> =>
    context.read((game) => {
      const caster = actingCharacter(game, characterId);
      const spell = findOwnSpell(game, caster, spellId);
      return { card: spellPage(game, caster, spell, chosen), isAimed: takesAim(game, caster, spell) };
    });
  switch (step) {
    case 'open': {
      const { card, isAimed } = await look(terms);
      return isAimed ? card : castAt('');
    }
    case 'boost':
      return {
        kind: 'replace',
        card: (await look({ ...terms, boost: Number(context.picked[0]) || 0 })).card,
      };
    case 'pick':
      if (!context.picked.length) throw new Refusal('Pick at least one target.');
      return castAt(context.picked.filter((value) => value !== NO_TARGET).join(', '));
    case 'none':
      return castAt('');
    case 'form':
      return { kind: 'form', form: targetForm(args) };
    case 'typed':
      return castAt(context.entered.target ?? '');
  }
}
