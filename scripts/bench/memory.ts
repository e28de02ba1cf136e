import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Prints one figure, in kilobytes, for each line that it is sent. */
const SCRIPT = `while read line; do
  ps -A -o pid=,ppid=,rss= | awk -v bot="$0" '$1 == bot || $2 == bot { sum += $3 } END { print sum + 0 }'
done`;

/** The resident size of a process and its children. A shell runs `ps`, since forking this process would delay the stand-in. */
export class MemoryGauge {
  readonly #shell;
  readonly #figures;

  constructor(pid: number) {
    this.#shell = spawn('sh', ['-c', SCRIPT, String(pid)], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#shell.stdin.on('error', () => undefined);
    this.#figures = createInterface(this.#shell.stdout)[Symbol.asyncIterator]();
  }

  /** In megabytes. */
  async read(): Promise<number> {
    this.#shell.stdin.write('\n');
    return Number((await this.#figures.next()).value) / 1024;
  }

  close(): void {
    this.#shell.stdin.end();
  }
}
