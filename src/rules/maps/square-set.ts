import type { Grid, Square } from '../model/grid.js';

const HEX = 16;
const DIGITS = '0123456789abcdef';

/** Some of a grid's squares. */
export class SquareSet implements Iterable<Square> {
  /** One bit for each square, in reading order. */
  readonly #words: Int32Array;
  readonly #columns: number;
  readonly #rows: number;

  /** @param text What `toString` gave. */
  constructor({ columns, rows }: Grid, text = '') {
    this.#columns = columns;
    this.#rows = rows;
    const size = columns * rows;
    const words = (this.#words = new Int32Array((size >> 5) + 1));
    for (let digit = 0; digit < text.length && 4 * digit < size; digit++)
      words[digit >> 3] = (words[digit >> 3] ?? 0) | (parseInt(text.charAt(digit), HEX) << (4 * (digit & 7)));
    words[size >> 5] = (words[size >> 5] ?? 0) & ~(-1 << (size & 31));
  }

  static of(grid: Grid, squares: Iterable<Square>): SquareSet {
    const set = new SquareSet(grid);
    for (const square of squares) set.add(square);
    return set;
  }

  has({ column, row }: Square): boolean {
    const index = this.#indexOf(column, row);
    return index >= 0 && (((this.#words[index >> 5] ?? 0) >> (index & 31)) & 1) === 1;
  }

  /** A square off the grid is ignored. */
  add({ column, row }: Square): void {
    this.addAt(column, row);
  }

  addAt(column: number, row: number): void {
    const index = this.#indexOf(column, row);
    if (index >= 0) this.#words[index >> 5] = (this.#words[index >> 5] ?? 0) | (1 << (index & 31));
  }

  delete({ column, row }: Square): void {
    const index = this.#indexOf(column, row);
    if (index >= 0) this.#words[index >> 5] = (this.#words[index >> 5] ?? 0) & ~(1 << (index & 31));
  }

  /** `other` must be of the same grid. */
  addAll(other: SquareSet): void {
    const [words, more] = [this.#words, other.#words];
    for (let word = 0; word < words.length; word++) words[word] = (words[word] ?? 0) | (more[word] ?? 0);
  }

  *[Symbol.iterator](): Generator<Square> {
    for (let word = 0; word < this.#words.length; word++) {
      for (let bits = this.#words[word] ?? 0; bits; bits &= bits - 1) {
        const index = 32 * word + 31 - Math.clz32(bits & -bits);
        yield { column: index % this.#columns, row: Math.floor(index / this.#columns) };
      }
    }
  }

  /** One hexadecimal digit for four squares. An empty set is an empty text. */
  toString(): string {
    const digits: string[] = [];
    for (const bits of this.#words)
      for (let shift = 0; shift < 32; shift += 4) digits.push(DIGITS.charAt((bits >> shift) & 15));
    return digits.slice(0, digits.findLastIndex((digit) => digit !== '0') + 1).join('');
  }

  /** -1 off the grid. */
  #indexOf(column: number, row: number): number {
    return column >= 0 && column < this.#columns && row >= 0 && row < this.#rows
      ? row * this.#columns + column
      : -1;
  }
}
