import { defineSpells } from './define-spells.js';
import { against, condition, damage, modify } from './parts.js';

export const HOLY_SPELLS = defineSpells({ school: 'holy' }, [
  {
    name: 'Hallowed Ground',
    description: 'You pace out a circle, and those within it carry a little of its peace.',
    level: 4,
    mp: 4,
    types: ['effect'],
    speed: 'weave',
    cooldown: 3,
    area: { radius: 2, range: 0, reaches: 'allies' },
    duration: 10,
    effects: [modify('resist-negative', '+30')],
  },
  {
    name: 'Judgment',
    description: 'Your foe’s deeds are weighed, and then the weight is dropped on them.',
    level: 12,
    progression: 'additive',
    mp: 7,
    types: ['mystical'],
    speed: 'slow',
    stars: 4,
    cooldown: 2,
    effects: [damage('5d10+P+L'), against('Undead', condition('prone'))],
  },
  {
    name: 'Hammer of Dawn',
    description: 'The first light of morning arrives all at once, and all in one place.',
    level: 1,
    mp: 3,
    types: ['physical'],
    speed: 'fast',
    stars: 4,
    cooldown: 0,
    effects: [damage('4d8+P')],
  },
]);
