import { rerolls } from '../expression.js';
import type { Reroll } from '../expression.js';
import { mapStepCost, sumOf } from './plan.js';

/** The ways for one die to show each face; index 0 is the face 1. */
export type Faces = bigint[];

export const fairFaces = (sides: number): Faces => Array<bigint>(sides).fill(1n);

/** What a rerolled die ends on. `rr` makes every face that it accepts equally likely. */
export const replacementFaces = (sides: number, reroll: Reroll): Faces =>
  fairFaces(sides).map((ways, index) => (reroll.kind === 'rr' && rerolls(reroll, index + 1) ? 0n : ways));

export function facesAfter(sides: number, steps: Reroll[]): Faces {
  return steps.reduce((faces, reroll) => {
    const replacement = replacementFaces(sides, reroll);
    const scale = sumOf(replacement);
    const rerolled = sumOf(faces.filter((_, index) => rerolls(reroll, index + 1)));
    return faces.map(
      (ways, index) =>
        (rerolls(reroll, index + 1) ? 0n : ways * scale) + rerolled * (replacement[index] ?? 0n),
    );
  }, fairFaces(sides));
}

export const facesBits = (sides: number, steps: Reroll[]): number => Math.log2(sides) * (1 + steps.length);

export const facesCost = (sides: number, steps: Reroll[]): number =>
  2 * sides * (1 + steps.length) * mapStepCost(facesBits(sides, steps));
