import { TOME_MAKING_LEVEL } from '../../../rules/items/scrolls.js';
import { PROGRESSION_LEVELS } from '../../../rules/learning/offers.js';
import { listed, OURS, type Topic } from './topic.js';

export const LEARNING_TOPICS: readonly Topic[] = [
  {
    id: 'grimoire',
    also: 'my spells',
    lines: () => [
      'Your grimoire lists all your spells, with what each does and whether you can cast it now. Only you see it.',
      'From it you cast, learn, study and recover. Open it with /grimoire, or from your sheet.',
    ],
  },
  {
    id: 'learning',
    also: 'learn, picks, spells known, powers, spell powers, groups, divine, nature, granted, take back',
    lines: (settings, on) => [
      'A pick buys one spell. Spells Known is how many your occupation gives. Some also give Spell Powers, which buy spells of a magic group such as Divine or Nature.',
      `Outside combat you can take back a pick, unless you have cast its spell or passed it on in writing${OURS}.`,
      settings['powers-by-occupation']
        ? 'In this campaign, powers are open only to the occupations that list them.'
        : 'A pick can buy a power of any group that you qualify for. The Divine Favor trait opens the Divine group.',
      `More spells come from tomes and spellbooks, or are granted by the GM. Unless granted, a power always needs its group${OURS}.`,
      !on('memory') && `A spell that a player wrote down teaches another character only for a pick${OURS}.`,
    ],
  },
  {
    id: 'memory',
    also: 'memorize, memorized, slots, memory slots, known, meditation, forget',
    needs: 'memory',
    lines: (_settings, on) => [
      'A memorized spell can be cast at any time. One that is only known takes minutes of meditation, so not in combat. A written one must be in hand.',
      on('dabbling')
        ? `You have 1 + half your mage level in memory slots${OURS}, and up to two more from facets.`
        : 'You have a memory slot for every two levels, up to 7, and up to two more from facets.',
      `Forget a spell to free its slot. If it is in none of your books, it is gone for good. Picks and granted spells stay known${OURS}.`,
    ],
  },
  {
    id: 'daily-actions',
    also: 'transcription',
    needs: 'memory',
    lines: () => [
      'You have one daily action for each point of Transcription. Eight hours of rest bring them back.',
      `Studying a tome, copying a scroll, writing, erasing and memorizing each take one, and none can be done in combat${OURS}.`,
    ],
  },
  {
    id: 'offers',
    also: 'progressions, additive, subtractive, gained',
    needs: 'memory',
    lines: () => [
      `Spells are gained along two progressions. Levels ${listed(PROGRESSION_LEVELS.additive)} offer Additive spells, and levels ${listed(PROGRESSION_LEVELS.subtractive)} Subtractive ones.`,
      'A gained spell goes straight into memory. What is not taken is lost.',
      `A character made above level 1 can take what the earlier levels offer at any time: press Choose more spells on the sheet${OURS}.`,
    ],
  },
  {
    id: 'books',
    also: 'written, records, talismans',
    lines: () => [
      'A spell can be written in a tome, a scroll, a spellbook or a talisman. These are its records, and any of them can be cast from while in hand.',
      'A tome teaches its spell, a scroll works once, and a spellbook holds several. A talisman can only be cast from.',
      'A book takes both hands.',
    ],
  },
  {
    id: 'tomes',
    also: 'study, lore, intelligence, comprehension, minimum',
    lines: (settings) => [
      'A tome holds one spell, and is never used up. Study it to learn the spell, or hold it and cast from it.',
      `To study it, Lore + Intelligence must reach its minimum. No die is rolled, so trying again cannot help until a number rises${OURS}.`,
      `Comprehension adds its modifier, and itself times the Intelligence modifier. A modifier is a fifth of the score${OURS}.`,
      settings.growth &&
        `A caster’s Lore grows with their level, so a usual tome of that level is always within reach${OURS}.`,
    ],
  },
  {
    id: 'scrolls',
    also: 'copy, transcribe',
    lines: (settings) => [
      `A scroll holds one spell. Casting from it uses it up${OURS}, and it cannot be memorized.`,
      `To copy it into a spellbook, ${settings['check-dice']}${OURS} + Transcription + Intelligence ÷ 10${settings.growth ? ', with what your levels add,' : ''} must beat its difficulty. Success destroys the scroll, and failure does not.`,
      `From level ${TOME_MAKING_LEVEL}${OURS} the same check can transcribe it into a tome.`,
    ],
  },
  {
    id: 'spellbooks',
    also: 'write, erase, capacity',
    lines: (_settings, on) => [
      'A spellbook holds as many spells as its capacity. Write your spells in it, so that none can be lost.',
      on('memory')
        ? 'Any spell in it can be memorized, and erasing one memorizes it too.'
        : 'A spell in a found book can be learned from it. Erase one to make room.',
      'With the book in hand, you can cast from it.',
    ],
  },
];
