import { isLent, type Who } from '../../../rules/model/character.js';
import type { EventOf } from '../../../rules/model/events.js';
import { statName } from '../../../rules/model/stats.js';
import { seesRoll } from '../../../service/viewer/index.js';
import { bold, joined, md, subtext, userMention, type Markdown } from '../../markdown.js';
import { checkText, COLOURS } from '../style.js';
import { name, type Narrators, type Wording, actionTitle } from './narrator.js';
import { revealButton } from './buttons.js';
import { controlId } from '../../controls/index.js';
import { encounterIn } from '../../../rules/scene/encounter.js';
import { grimoireButton } from '../grimoire/buttons.js';
import { takeBackButton } from '../loans.js';
import { buttonsOfTurn } from '../turn-buttons.js';
import { savedRollButton } from '../saved-roll-button.js';

const MOST_LOOT_BUTTONS = 9;

const everyone = (members: Who[]): Markdown => joined(members.map(name), ', ');

const ATTACK: Omit<Wording<EventOf<'attacks' | 'swung'>>, 'lines'> = {
  colour: () => COLOURS.combat,
  // E2: outside combat it offers a GM a fight.
  buttons: ({ who, target, provokes }) =>
    provokes
      ? [{ id: controlId('attack-more', { casterId: who.id, targetId: target.id }), label: 'More' }]
      : [],
  offersUndo: () => true,
};

/** Attacks, checks, initiative and loot. */
export const fightNarrators = {
  attacks: {
    lines: ({ who, target, with: means }) =>
      means === null
        ? md`👊 ${name(who)} punches ${name(target)}.`
        : md`⚔️ ${name(who)} attacks ${name(target)} with ${means}.`,
    ...ATTACK,
  },

  swung: {
    lines: ({ who, target, item }) => md`${name(who)} swings ${item} at ${name(target)}, for Mortal damage.`,
    ...ATTACK,
  },

  initiative: ({ members, initiative }) =>
    members.length ? md`Initiative **${initiative}** for ${everyone(members)}.` : [],

  assigned: ({ who, userId }) =>
    md`${name(who)} is run by ${userId === null ? 'the GM again' : userMention(userId)}.`,

  lent: {
    lines: ({ who, userId }) =>
      userId === null
        ? md`${name(who)} is back with their own player.`
        : md`${name(who)} is lent to ${userMention(userId)}, who takes their turns and gets their pings.`,
    hint: ({ userId }) =>
      userId !== null && 'Their own player can still play them, and take them back at any time.',
    buttons({ who }, game) {
      const character = game.records.character.peek(who.id);
      if (!character) return [];
      return [
        ...(encounterIn(game, game.channelId)?.turnId === who.id ? buttonsOfTurn(game) : []),
        ...(isLent(character) ? [{ ...grimoireButton(who), label: `${who.name}’s grimoire` }] : []),
        ...takeBackButton(character),
      ];
    },
  },

  looted: ({ members }) => (members.length ? md`💰 Left by ${everyone(members)}.` : '💰 There is loot.'),

  lootable: {
    lines: ({ members }) => subtext(md`A GM can drop what is carried by ${everyone(members)}.`),
    buttons: ({ members }) =>
      members
        .slice(0, MOST_LOOT_BUTTONS)
        .map(({ id, name }) => ({ id: controlId('loot', { character: id }), label: `Loot ${name}` })),
  },

  'check-asked': ({ stat, difficulty, secret }, reader) =>
    md`${bold(`${statName(stat)} check`)}${difficulty === null || (secret && !reader.isGm) ? '' : `, difficulty ${difficulty}`}`,

  check: {
    lines({ userId, who, stat, check, difficulty, secret }, reader) {
      if (!seesRoll(reader, { secret, userId })) return md`🎲 ${name(who)} has rolled, for the GM to see.`;
      const passes = difficulty !== null && check.total >= difficulty;
      return [
        difficulty === null
          ? md`🎲 ${name(who)}: **${check.total}** for ${statName(stat)}`
          : md`${passes ? '✅' : '❌'} ${name(who)} ${passes ? 'passes' : 'fails'} with **${check.total}**.`,
        subtext(md`${checkText(check)}${difficulty === null ? '' : ` against ${difficulty}`}`),
      ];
    },
    title: actionTitle,
    buttons: revealButton,
  },

  result: () => [],

  'saved-roll': {
    lines: ({ name: saved, how }) =>
      how === 'saved'
        ? subtext(md`Saved as ${saved}, which /roll now suggests.`)
        : md`The saved roll ${bold(saved)} is forgotten.`,
    buttons: ({ name: saved, how }) => (how === 'saved' ? [savedRollButton(saved)] : []),
  },
} satisfies Partial<Narrators>;
