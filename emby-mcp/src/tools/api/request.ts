import type { Access } from '../../access/caller.ts';
import { API_ROUTES, type ApiRoute } from '../../emby/api-routes.ts';
import { isItemId } from '../../emby/item-types.ts';
import type { Method } from '../../emby/routes.ts';
import { Failure } from '../../runtime/failure.ts';

const PLAIN_PATH = /^\/?[\w{}-]+(\/[\w{}-]+)*\/?$/;
const GUID = /^[\da-f]{32}$/;
const OWN_USER = ['me', '{userid}'];

export interface Asked {
  readonly method: Method;
  readonly path: string;
  readonly query?: string;
  readonly body?: string;
}

/** Nothing of the path that was asked for is sent: the request is built again from the allow-list's own words. */
export interface ApiRequest {
  readonly route: ApiRoute;
  readonly path: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string>>;
  readonly body?: object;
}

function asGuid(text: string): string {
  return text.toLowerCase().replaceAll('-', '');
}

function requireOwnUser(named: string, userId: string): void {
  if (OWN_USER.includes(named.toLowerCase()) || asGuid(named) === asGuid(userId)) return;
  throw new Failure('forbidden', 'Only your own data can be reached. Write "me" for the user id.');
}

const VARIABLES: Readonly<Record<string, (segment: string) => boolean>> = {
  '{Id}': isItemId,
  '{TaskId}': (segment) => GUID.test(segment.toLowerCase()),
  '{UserId}': (segment) => OWN_USER.includes(segment.toLowerCase()) || GUID.test(asGuid(segment)),
};

function partsOf({ path }: ApiRoute): string[] {
  return path.slice(1).split('/');
}

function fits(route: ApiRoute, method: Method, segments: readonly string[]): boolean {
  const parts = partsOf(route);
  const fitsPart = (segment: string, part = ''): boolean =>
    VARIABLES[part]?.(segment) ?? part.toLowerCase() === segment.toLowerCase();
  return (
    route.method === method &&
    parts.length === segments.length &&
    segments.every((segment, at) => fitsPart(segment, parts[at]))
  );
}

function findRoute(level: Access, method: Method, segments: readonly string[]): ApiRoute {
  const route = API_ROUTES[level].find((each) => fits(each, method, segments));
  if (route) return route;
  const other = Object.entries(API_ROUTES).find(([, routes]) => routes.some((each) => fits(each, method, segments)));
  if (other) throw new Failure('forbidden', `That route belongs to ${other[0]}_api.`);
  const allowed = API_ROUTES[level].map((each) => `${each.method} ${each.path.replace('{UserId}', 'me')}`);
  throw new Failure('forbidden', `That route is not allowed. These are: ${allowed.join(', ')}.`);
}

function readQuery({ rules }: ApiRoute, text: string, userId: string): Record<string, string> {
  const query: Record<string, string> = {};
  for (const [given, written] of new URLSearchParams(text)) {
    const [key, value] = [given.trim().toLowerCase(), written.trim()];
    if (key === 'userid') {
      requireOwnUser(value, userId);
      continue;
    }
    const [name, rule] = Object.entries(rules).find(([allowed]) => allowed.toLowerCase() === key) ?? [];
    if (name === undefined || !rule) {
      const allowed = Object.keys(rules).join(', ') || 'none';
      throw new Failure('forbidden', `A query parameter is not allowed. This route takes: ${allowed}.`);
    }
    if (name in query) throw new Failure('bad_argument', `${name} is given twice. Give a list as one value.`);
    const spelling = [value, value.replaceAll(', ', ',')].find((each) => rule.form.test(each));
    if (spelling !== undefined) query[name] = spelling;
    else if (value !== '') throw new Failure('bad_argument', `${name} must be ${rule.accepted}.`);
  }
  return query;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure('bad_argument', 'body must be JSON.');
  }
}

function readBody({ body }: ApiRoute, text = '{}'): object | undefined {
  const given = parseJson(text);
  if (!body && JSON.stringify(given) === '{}') return undefined;
  const read = body?.reader.safeParse(given);
  if (read?.success) return read.data;
  throw new Failure('bad_argument', `body must be ${body?.accepted ?? 'empty'} for this route.`);
}

/** Holds a request to the allow-list of one access level and to one user, or refuses it. */
export function readRequest(level: Access, asked: Asked, userId: string): ApiRequest {
  const [target = '', ...inPath] = asked.path.split('?');
  if (!PLAIN_PATH.test(target)) {
    throw new Failure('bad_argument', 'path must be a plain route such as /Users/me/Items: no host, dots or encoding.');
  }
  const segments = target
    .replace(/^\/?emby\//i, '')
    .split('/')
    .filter(Boolean);
  const route = findRoute(level, asked.method, segments);
  const path: Record<string, string> = {};
  for (const [at, part] of partsOf(route).entries()) {
    const segment = segments[at] ?? '';
    if (part === '{UserId}') requireOwnUser(segment, userId);
    else if (part in VARIABLES) path[part.slice(1, -1)] = segment;
  }
  const query = `${inPath.join('?')}&${asked.query?.replace(/^\?/, '') ?? ''}`;
  return { route, path, query: readQuery(route, query, userId), body: readBody(route, asked.body) };
}
