/** Lines that fail a test unless it said to expect them. */
export class Problems {
  private readonly expected: RegExp[] = [];

  constructor(private readonly name: string) {}

  expect(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  /** The lines that nothing expected, and the expectations that no line met. */
  review(lines: string[]): string[] {
    const unexpected = lines.filter((line) => !this.expected.some((pattern) => line.search(pattern) >= 0));
    const unmet = this.expected.filter((pattern) => !lines.some((line) => line.search(pattern) >= 0));
    return [
      ...unexpected.map((line) => `Unexpected ${this.name}: ${line}`),
      ...unmet.map((pattern) => `No ${this.name} matched ${pattern}`),
    ];
  }
}
