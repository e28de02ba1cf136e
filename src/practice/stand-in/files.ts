import { LRUCache } from 'lru-cache';
import type { Attachment, Upload } from './model.js';

export const FILE_SIZE_LIMIT = 20 * 2 ** 20;
const BYTES_KEPT = 256 * 2 ** 20;

/** Discord's file host. Old files drop out, as its links expire. */
export class Files {
  private readonly files = new LRUCache<string, Attachment>({
    max: 1000,
    maxSize: BYTES_KEPT,
    sizeCalculation: ({ data }) => data.length + 1,
  });

  constructor(
    private readonly origin: string,
    private readonly nextId: () => string,
  ) {}

  host(upload: Upload): Attachment {
    const id = this.nextId();
    const file = {
      ...upload,
      id,
      url: `${this.origin}/attachments/${id}/${encodeURIComponent(upload.name)}`,
    };
    this.files.set(id, file);
    return file;
  }

  get(id: string): Attachment | undefined {
    return this.files.get(id);
  }
}
