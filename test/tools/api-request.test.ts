import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { API_ROUTES } from '../../emby-mcp/src/emby/api-routes.ts';
import { Failure } from '../../emby-mcp/src/runtime/failure.ts';
import { readRequest } from '../../emby-mcp/src/tools/api/request.ts';

const [ME, OTHER] = ['a'.repeat(32), 'b'.repeat(32)];
const RUNS = { seed: 5, numRuns: 3000 };
const ROUTES = Object.entries(API_ROUTES).flatMap(([level, routes]) => routes.map((route) => ({ level, route })));
const NOISE = ['..', '/..', '/.', '%2f', '%2e', '\\', '//', '#', ';', ':', '@', ' ', '\n', '\0', '／', 'ſ', '/Delete'];

const filled = ({ path }, user = ME) =>
  path.replace('{UserId}', user).replace('{Id}', '42').replace('{TaskId}', 'c'.repeat(32));

function attempt({ level, route }, path, query) {
  const body = route.path.endsWith('UserData') ? '{"PlaybackPositionTicks":0,"Played":true}' : undefined;
  try {
    return readRequest(level, { method: route.method, path, query, body }, ME);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

test.each(ROUTES)('$route.method $route.path is read in any case, for its own user alone', (allowed) => {
  const { route } = allowed;
  expect(attempt(allowed, filled(route).toUpperCase()).route).toBe(route);
  expect(attempt(allowed, filled(route, OTHER)) === undefined).toBe(route.path.includes('{UserId}'));
  expect(attempt(allowed, filled(route), `userid=${OTHER}`)).toBeUndefined();
});

test('a path with anything spliced in is refused, unless it still spells an allowed route', () => {
  const noise = fc.oneof(fc.constantFrom(...NOISE), fc.string({ minLength: 1, maxLength: 3 }));
  fc.assert(
    fc.property(fc.constantFrom(...ROUTES), fc.nat(), noise, (allowed, at, extra) => {
      const clean = filled(allowed.route);
      const cut = at % (clean.length + 1);
      const path = clean.slice(0, cut) + extra + clean.slice(cut);
      const request = attempt(allowed, path);
      if (!request) return;
      const rebuilt = request.route.path.replace(/{(\w+)}/g, (_, name) => request.path[name] ?? ME);
      const plain = (text) => text.toLowerCase().replace(/\?.*|-|^\/|\/(?=$|\?)/gs, '');
      expect(API_ROUTES[allowed.level]).toContain(request.route);
      expect(rebuilt).toMatch(/^(\/[a-z\d]+)+$/i);
      expect(plain(path)).toBe(plain(rebuilt));
    }),
    RUNS,
  );
});

test("a query comes out with the route's own parameter names or not at all", () => {
  const names = ['Limit', 'limit', 'SearchTerm', 'UserId', 'user%49d', 'api_key', 'Path', '__proto__', 'constructor'];
  const value = fc.oneof(fc.constantFrom('1', 'me', OTHER, 'a%26UserId%3D1'), fc.string());
  const pairs = fc.array(fc.tuple(fc.constantFrom(...names), value), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...ROUTES), pairs, (allowed, given) => {
      const request = attempt(allowed, filled(allowed.route), given.map((pair) => pair.join('=')).join('&'));
      expect(['Limit', 'SearchTerm']).toEqual(expect.arrayContaining(Object.keys(request?.query ?? {})));
    }),
    RUNS,
  );
});

test('the manual lists every allowed route and parameter', () => {
  const manual = readFileSync(new URL('../../docs/api-toolset.md', import.meta.url), 'utf8');
  const terms = ROUTES.flatMap(({ route }) => [route.path.replace('{UserId}', 'me'), ...Object.keys(route.rules)]);
  expect(terms.filter((term) => !manual.includes(`\`${term}\``))).toEqual([]);
});
