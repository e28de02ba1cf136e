import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordError } from './errors.js';
import { readRequest, writeResponse, type RestRequest, type RestResponse } from './http.js';
import type { Incidents } from './incidents.js';
import { applicationRoutes } from './routes/application.js';
import { callbackRoute } from './routes/callbacks.js';
import { channelRoutes } from './routes/channels.js';
import type { Route, World } from './routes/route.js';
import { webhookRoutes } from './routes/webhooks.js';

export interface InjectedFailure {
  /** 429, or 500 and up. */
  status: number;
  /** Carry the request out first, as when only the response is lost. */
  afterApplying?: boolean;
  retryAfterSeconds?: number;
}

/** Sees each request first. It may stall it, fail it, or let it through by returning nothing. */
export type Interceptor = (
  request: RestRequest,
) => InjectedFailure | undefined | Promise<InjectedFailure | undefined>;

const INTERACTION_TOKEN = /(?<=^\/(?:interactions|webhooks)\/\d+\/)[^/]+/;

function failureResponse({ status, retryAfterSeconds = 0.05 }: InjectedFailure): RestResponse {
  if (status !== 429) return { status, body: { code: 0, message: 'Injected failure' } };
  return {
    status,
    headers: { 'retry-after': String(retryAfterSeconds), 'x-ratelimit-scope': 'shared' },
    body: { message: 'You are being rate limited.', retry_after: retryAfterSeconds, global: false },
  };
}

/** Discord's HTTP side: checks the token, finds the route, and records each error that it answers with. */
export class Rest {
  interceptor: Interceptor | undefined;
  uploadBytesPerSecond = Infinity;
  private readonly routes: Route[];

  constructor(
    private readonly world: World,
    private readonly token: string,
    private readonly incidents: Incidents,
  ) {
    this.routes = [
      callbackRoute(world),
      ...webhookRoutes(world),
      ...channelRoutes(world),
      ...applicationRoutes(world),
    ];
  }

  async serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const respond = (response: RestResponse) => {
      writeResponse(outgoing.setHeader('date', new Date(this.world.now()).toUTCString()), response);
    };
    try {
      respond(await this.intercept(await readRequest(incoming)));
    } catch (error) {
      // A bot killed in mid-request leaves half a body and nobody to answer.
      if (incoming.complete) respond(this.errorResponse(error, 'a request'));
    }
  }

  private async intercept(request: RestRequest): Promise<RestResponse> {
    // Discord acts on a request only once all of it has arrived, so a file counts against the 3 s.
    const bytes = request.uploads.reduce((sum, { data }) => sum + data.length, 0);
    const uploadMs = (1000 * bytes) / this.uploadBytesPerSecond;
    if (uploadMs) await sleep(uploadMs);
    const failure = await this.interceptor?.(request);
    if (!failure) return this.answer(request);
    const exchange = this.world.exchanges.find(INTERACTION_TOKEN.exec(request.path)?.[0] ?? '');
    if (exchange) exchange.disturbed = true;
    if (failure.afterApplying) this.answer(request);
    return failureResponse(failure);
  }

  private answer(request: RestRequest): RestResponse {
    const { method, path, authorization } = request;
    try {
      const route = this.routes.find((one) => one.method === method && one.path.test(path));
      if (!route) throw new DiscordError('unknownRoute', 'the stand-in has no such route');
      if (!route.open && authorization !== `Bot ${this.token}`) {
        throw new DiscordError('unauthorized', 'wrong or missing bot token', authorization !== undefined);
      }
      return route.handle(request, ...(route.path.exec(path)?.slice(1) ?? []));
    } catch (error) {
      return this.errorResponse(error, `${method} ${path.replace(INTERACTION_TOKEN, ':token')}`);
    }
  }

  private errorResponse(error: unknown, where: string): RestResponse {
    if (error instanceof DiscordError) {
      this.incidents.record(
        { kind: error.kind, code: error.code, detail: `${where}: ${error.detail}` },
        error.excused,
      );
      const wait = error.retryAfterSeconds;
      return { status: error.status, body: error, headers: wait ? { 'retry-after': String(wait) } : {} };
    }
    this.incidents.record({ kind: 'crash', code: 0, detail: `${where}: ${String(error)}` });
    return { status: 500, body: { code: 0, message: '500: Internal Server Error' } };
  }
}
