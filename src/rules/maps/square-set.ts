import { isOn, type Grid, type Square } from '../model/grid.js';

const HEX = 16;
const PER_DIGIT = 4;

/** Some of a grid's squares. */
export class SquareSet implements Iterable<Square> {
  readonly #flags: Uint8Array;

  /** @param text What `toString` gave. */
  constructor(
    readonly grid: Grid,
    text = '',
  ) {
    this.#flags = new Uint8Array(grid.columns * grid.rows);
    for (let digit = 0; digit < text.length; digit++) {
      const bits = parseInt(text.charAt(digit), HEX);
      for (let bit = 0; bit < PER_DIGIT; bit++) this.#flags[digit * PER_DIGIT + bit] = (bits >> bit) & 1;
    }
  }

  static of(grid: Grid, squares: Iterable<Square>): SquareSet {
    const set = new SquareSet(grid);
    for (const square of squares) set.add(square);
    return set;
  }

  has(square: Square): boolean {
    return isOn(this.grid, square) && this.#flags[this.#indexOf(square)] === 1;
  }

  /** A square off the grid is ignored. */
  add(square: Square): void {
    if (isOn(this.grid, square)) this.#flags[this.#indexOf(square)] = 1;
  }

  delete(square: Square): void {
    if (isOn(this.grid, square)) this.#flags[this.#indexOf(square)] = 0;
  }

  /** `other` must be of the same grid. */
  addAll(other: SquareSet): void {
    for (let index = 0; index < this.#flags.length; index++) if (other.#flags[index]) this.#flags[index] = 1;
  }

  *[Symbol.iterator](): Generator<Square> {
    const { columns } = this.grid;
    for (let index = this.#flags.indexOf(1); index >= 0; index = this.#flags.indexOf(1, index + 1))
      yield { column: index % columns, row: Math.floor(index / columns) };
  }

  /** One hexadecimal digit for four squares. An empty set is an empty text. */
  toString(): string {
    const digits: string[] = [];
    for (let first = 0, last = this.#flags.lastIndexOf(1); first <= last; first += PER_DIGIT) {
      let bits = 0;
      for (let bit = 0; bit < PER_DIGIT; bit++) bits |= (this.#flags[first + bit] ?? 0) << bit;
      digits.push(bits.toString(HEX));
    }
    return digits.join('');
  }

  #indexOf({ column, row }: Square): number {
    return row * this.grid.columns + column;
  }
}
