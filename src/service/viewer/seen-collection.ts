import { Collection } from '../../rules/model/collection.js';

const NO_ROWS = new Map<string, never>();

/** Another collection's rows as a viewer may see them. Each is worked out when it is first asked for. */
export class SeenCollection<Row extends { id: string }> extends Collection<Row> {
  readonly #seen = new Map<Row, Row | undefined>();

  constructor(
    private readonly source: Collection<Row>,
    private readonly see: (row: Row) => Row | undefined,
  ) {
    super(NO_ROWS);
  }

  override get(id: string): Row | undefined {
    return this.#sightOf(this.source.get(id));
  }

  override peek(id: string): Readonly<Row> | undefined {
    return this.#sightOf(this.source.peek(id));
  }

  override peekAll(): Readonly<Row>[] {
    return this.source
      .peekAll()
      .map((row) => this.#sightOf(row))
      .filter((row) => row !== undefined);
  }

  override get version(): undefined {
    return undefined;
  }

  #sightOf(row: Row | undefined): Row | undefined {
    if (row && !this.#seen.has(row)) this.#seen.set(row, this.see(row));
    return row && this.#seen.get(row);
  }
}
