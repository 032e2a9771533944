import type { IncomingMessage } from 'node:http';
import { accountRoutes } from './routes/accounts.ts';
import { administrationRoutes } from './routes/administration.ts';
import { browsingRoutes } from './routes/browsing.ts';
import { editRoutes } from './routes/edits.ts';
import { liveTvRoutes } from './routes/live-tv.ts';
import { playlistRoutes } from './routes/playlists.ts';
import { providerRoutes } from './routes/providers.ts';
import { remoteControlRoutes } from './routes/remote-control.ts';
import { type Call, forbidden, type Route } from './routes/route.ts';
import { showRoutes } from './routes/shows.ts';
import { HttpError, type Json, type Query, SERVER } from './wire.ts';
import type { World } from './world.ts';

const variableParts = ([pattern]: Route): number => pattern.split('{').length;

// Fixed words win over variables, so that /Users/Public is not read as a user's id.
const ROUTES = [
  accountRoutes,
  administrationRoutes,
  browsingRoutes,
  editRoutes,
  liveTvRoutes,
  playlistRoutes,
  providerRoutes,
  remoteControlRoutes,
  showRoutes,
]
  .flat()
  .sort((a, b) => variableParts(a) - variableParts(b))
  .map(([pattern, access, handle]) => {
    const [methods, path = ''] = pattern.split(' ');
    const form = new RegExp(`^(${methods}) (/emby)?${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}/?$`, 'i');
    return { form, access, handle };
  });

/** The identity header is split at commas, with no escaping. */
function identityOf({ headers }: IncomingMessage, query: Query): (field: string, header: string) => string | undefined {
  const text = String(headers['x-emby-authorization'] ?? headers.authorization ?? '');
  const pairs = /^(?:Emby|MediaBrowser) (.*)/i.exec(text)?.[1]?.split(',') ?? [];
  const fields = new Map(
    pairs
      .map((pair) => pair.split('='))
      .map(([name = '', value = '']) => [name.trim().toLowerCase(), value.replaceAll('"', '').trim()]),
  );
  return (field, header) => headers[header]?.toString() || query.text(header) || fields.get(field) || undefined;
}

function authorize({ world, credential, app }: Call, access: Route[1]): void {
  if (access === 'public') return;
  const user = credential?.user;
  if (!credential || user?.policy.IsDisabled) throw new HttpError(401, 'Access token is invalid or expired.');
  if (!user) {
    const [client, deviceId] = [app.client ?? 'Demo', SERVER.Id];
    world.sessions.enter(
      { client, deviceId, deviceName: SERVER.ServerName, version: SERVER.Version, ip: app.ip },
      undefined,
    );
    return;
  }
  if (!user.isInSchedule(new Date(Date.now() + world.utcOffsetMs))) {
    const headers = { 'X-Application-Error-Code': 'ParentalControl' };
    throw new HttpError(401, 'This user account is not allowed access at this time.', headers);
  }
  if (access === 'admin' && !user.policy.IsAdministrator) throw forbidden(user, 'ManageServer');
}

/** Emby reads a body that is not JSON as an empty one. */
function bodyOf(request: IncomingMessage, text: string): Json {
  if (!request.headers['content-type']?.includes('json')) return {};
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Finds the request's route, checks its token and returns the handler's answer. */
export function route(world: World, request: IncomingMessage, path: string, query: Query, text: string): unknown {
  if (request.headers['transfer-encoding']) throw new HttpError(400, 'Bad Request');
  // Every DELETE has a twin: a POST to the same path with /Delete added.
  const line = `${request.method} ${path}`.replace(/^POST (.*)\/Delete$/i, 'DELETE $1');
  for (const { form, access, handle } of ROUTES) {
    const match = form.exec(line);
    if (!match) continue;
    const identity = identityOf(request, query);
    const parts = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value ?? '')]);
    const call: Call = {
      world,
      query: query.with(Object.fromEntries(parts)),
      body: bodyOf(request, text),
      credential: world.sessions.credentials.get(identity('token', 'x-emby-token') ?? query.text('api_key') ?? ''),
      app: {
        client: identity('client', 'x-emby-client'),
        deviceId: identity('deviceid', 'x-emby-device-id'),
        deviceName: identity('device', 'x-emby-device-name'),
        version: identity('version', 'x-emby-client-version'),
        ip: request.socket.remoteAddress ?? '',
      },
    };
    authorize(call, access);
    return handle(call);
  }
  throw new HttpError(404, `The file '${path}' could not be found.`);
}
