import type { Character } from '../model/character.js';
import type { Item } from '../model/item.js';
import type { Step } from '../refusal.js';

// What a refusal offers to do with an item.

const step =
  (verb: string, command: `/${string}`) =>
  (holder: Character, item: Item): Step => ({
    label: `${verb} ${item.name}`,
    command: `${command}:${item.id} as:${holder.id}`,
  });

export const holdStep = step('Hold', '/inventory hold item');
export const wearStep = step('Wear', '/inventory wear item');
export const studyStep = step('Study', '/tome study tome');
export const copyStep = step('Copy', '/scroll copy scroll');
