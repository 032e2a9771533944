import type * as z from 'zod';
import type { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import { type Credential, identityHeader } from './credentials.ts';
import { type Route, routes } from './routes.ts';
import type { EmbyTransport, WireRequest, WireResponse } from './transport.ts';
import { readAs } from './wire.ts';

type QueryValue = string | number | boolean | readonly (string | number)[] | undefined;

export interface Call<Parameter extends string> {
  readonly path?: Readonly<Record<string, string | number>>;
  /** Lists are joined with commas. A route's `UserId` is always the client's own user. */
  readonly query?: Readonly<Partial<Record<NoInfer<Parameter>, QueryValue>>>;
  readonly body?: unknown;
}

/** Nothing polls these, so within a call one answer serves every step that needs it. */
const ASKED_ONCE: ReadonlySet<Route> = new Set([
  routes.user,
  routes.users,
  routes.libraries,
  routes.genres,
  routes.musicGenres,
  routes.people,
  routes.studios,
  routes.tags,
  routes.episodes,
]);

/** Emby as one credential sees it, for one user, until one deadline. Cheap to make. */
export class EmbyClient {
  constructor(
    private readonly transport: EmbyTransport,
    readonly credential: Credential,
    readonly deadline: Deadline,
    readonly userId?: string,
  ) {}

  /** Emby lets any token read as any user. Whether the caller may is decided in `access/`. */
  as(userId: string): EmbyClient {
    return new EmbyClient(this.transport, this.credential, this.deadline, userId);
  }

  until(deadline: Deadline): EmbyClient {
    return new EmbyClient(this.transport, this.credential, deadline, this.userId);
  }

  /** What `make` gave earlier in this call, unless the call has changed something in Emby since. */
  once<T>(key: string, make: () => T): T {
    const { reads } = this.deadline.call;
    const known = reads.get(this.credential) ?? new Map<string, unknown>();
    reads.set(this.credential, known);
    if (!known.has(key)) known.set(key, make());
    return known.get(key) as T;
  }

  /** From here on the call asks Emby anew. */
  forgetReads(): void {
    this.deadline.call.reads.clear();
  }

  async fetch<Parameter extends string, T>(
    route: Route<Parameter>,
    reader: z.ZodType<T>,
    call: Call<Parameter> = {},
  ): Promise<T> {
    const send = (): Promise<unknown> => this.send(route, call);
    return readAs(reader, await (ASKED_ONCE.has(route) ? this.once(this.target(route, call), send) : send()));
  }

  send<Parameter extends string>(route: Route<Parameter>, call: Call<Parameter> = {}): Promise<unknown> {
    return this.authorized(route, call, (request) => this.transport.json(request, this.deadline));
  }

  download<Parameter extends string>(route: Route<Parameter>, call: Call<Parameter>): Promise<WireResponse> {
    return this.authorized(route, call, (request) => this.transport.send(request, this.deadline));
  }

  private async authorized<T>(
    route: Route,
    call: Call<string>,
    send: (request: WireRequest) => Promise<T>,
  ): Promise<T> {
    const target = this.target(route, call);
    const attempt = (token: string): Promise<T> =>
      send({
        method: route.method,
        target,
        headers: { 'x-emby-token': token, ...identityHeader(this.credential.deviceId) },
        body: call.body,
        changesState: route.method !== 'GET',
      });
    const token = await this.credential.token(this.deadline);
    try {
      return await attempt(token);
    } catch (error) {
      // A 401 means that Emby did nothing, so even a write is safe to repeat.
      if (!isFailure(error, 'unauthorized') || !this.credential.discard(token)) throw error;
      return await attempt(await this.credential.token(this.deadline));
    } finally {
      if (route.method !== 'GET') this.forgetReads();
    }
  }

  private target(route: Route, call: Call<string>): string {
    const path = route.path.replace(/{(\w+)}/g, (_, name: string) =>
      name === 'SubtitleId'
        ? opaqueSegment(call.path?.[name])
        : segment(name === 'UserId' ? this.userId : call.path?.[name]),
    );
    const values = route.query.includes('UserId') ? { ...call.query, UserId: segment(this.userId) } : call.query;
    const query = Object.entries(values ?? {})
      .filter(([, value]) => value !== undefined && String(value) !== '')
      .map(([name, value]) => `${name}=${encodeValue(String(value))}`)
      .join('&');
    return query ? `${path}?${query}` : path;
  }
}

/** Ids and command names are plain words; anything else could step into another route. */
function segment(value: string | number | undefined): string {
  if (value === undefined || !/^[\w-]+$/.test(String(value))) {
    throw new Failure('bad_argument', 'That is not an Emby id. Use one from an earlier result.');
  }
  return String(value);
}

/** For an id that a provider made up, whose alphabet is unknown. Dots alone would step up the path. */
function opaqueSegment(value: string | number | undefined): string {
  return /^\.*$/.test(String(value ?? '')) ? segment(value) : encodeValue(String(value));
}

/** Commas stay as they are, which keeps long id lists short. The round trip through UTF-8 mends lone surrogates. */
function encodeValue(value: string): string {
  return encodeURIComponent(Buffer.from(value).toString()).replaceAll('%2C', ',');
}
