import { clearScreenDown, cursorTo, moveCursor } from 'node:readline';
import type { Interface } from 'node:readline/promises';
import { wrap } from './draw.js';
import { COLOUR, PLAIN, type Paint } from './paint.js';

export type Output = NodeJS.WritableStream & { isTTY?: boolean; columns?: number };

const WIDEST = 100;
const NARROWEST = 20;

/** The terminal, written to without trampling a half-typed line. */
export class Screen {
  readonly paint: Paint;
  /** Set while a prompt is waiting for a line. */
  prompt: Interface | undefined;

  constructor(private readonly output: Output) {
    this.paint = output.isTTY && !process.env.NO_COLOR ? COLOUR : PLAIN;
  }

  get width(): number {
    return Math.max(NARROWEST, Math.min(this.output.columns ?? WIDEST, WIDEST));
  }

  print(lines: string[]): void {
    const wrappedRows = this.prompt?.getCursorPos().rows ?? 0;
    if (this.prompt) {
      moveCursor(this.output, 0, -wrappedRows);
      cursorTo(this.output, 0);
      clearScreenDown(this.output);
    }
    this.output.write(`${lines.join('\n')}\n`);
    if (!this.prompt) return;
    // Redrawing climbs over the rows that a long line took, which must not be the ones just printed.
    this.output.write('\n'.repeat(wrappedRows));
    this.prompt.prompt(true);
  }

  narrate(text: string): void {
    this.print(wrap(this.paint.style(['italic', 'yellow'], text), this.width));
  }

  warn(text: string): void {
    this.print([...wrap(this.paint.style('red', `! ${text}`), this.width), '']);
  }
}
