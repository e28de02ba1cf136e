import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { DiscordError } from './errors.js';
import type { Upload } from './model.js';

export interface RestRequest {
  method: string;
  /** Decoded, and without `/api/v10`. */
  path: string;
  query: URLSearchParams;
  authorization: string | undefined;
  json: unknown;
  uploads: Upload[];
}

export interface RestResponse {
  status: number;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a Buffer. */
  body?: unknown;
}

const REQUEST_SIZE_LIMIT = 25 * 2 ** 20;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DiscordError('invalidJson', 'the body is not JSON');
  }
}

async function parseMultipart(bytes: Buffer, contentType: string) {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- discouraged for holding a whole body in memory, as we do anyway
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  const payload = form.get('payload_json');
  const files = [...form.values()].filter((value) => typeof value !== 'string');
  const uploads = await Promise.all(
    files.map(async (file) => ({
      name: file.name,
      contentType: file.type,
      data: Buffer.from(await file.arrayBuffer()),
    })),
  );
  return { json: typeof payload === 'string' ? parseJson(payload) : {}, uploads };
}

async function parseBody(bytes: Buffer, contentType = ''): Promise<Pick<RestRequest, 'json' | 'uploads'>> {
  if (bytes.length > REQUEST_SIZE_LIMIT) throw new DiscordError('tooLarge', 'the request is over 25 MiB');
  if (contentType.startsWith('multipart/')) return parseMultipart(bytes, contentType);
  return { json: bytes.length > 0 ? parseJson(bytes.toString()) : {}, uploads: [] };
}

export async function readRequest(incoming: IncomingMessage): Promise<RestRequest> {
  const url = new URL(incoming.url ?? '/', 'http://127.0.0.1');
  return {
    method: incoming.method ?? 'GET',
    path: decodeURIComponent(url.pathname).replace(/^\/api\/v10/, ''),
    query: url.searchParams,
    authorization: incoming.headers.authorization,
    ...(await parseBody(await buffer(incoming), incoming.headers['content-type'])),
  };
}

export function writeResponse(outgoing: ServerResponse, { status, headers, body }: RestResponse): void {
  if (body === undefined || Buffer.isBuffer(body)) outgoing.writeHead(status, headers).end(body);
  else
    outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
