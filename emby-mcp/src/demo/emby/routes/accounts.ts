import { deviceDto, sessionDto } from '../sessions.ts';
import { RATING_LEVELS } from '../user.ts';
import { HttpError, type Json, listOf, SERVER } from '../wire.ts';
import { type Call, forbidden, type Route, requiredUser } from './route.ts';

const missing = (name: string): HttpError => new HttpError(400, `Value cannot be null. (Parameter '${name}')`);

function signIn({ world, app, body }: Call): Json {
  const { client, deviceId, deviceName = 'Unknown', version = '0', ip } = app;
  if (!client) throw missing('appName');
  if (!deviceId) throw missing('reportedDeviceId');
  if (typeof body.Username !== 'string') throw missing('name');
  const name = body.Username.toLowerCase();
  const user = [...world.users.values()].find((each) => each.name.toLowerCase() === name);
  if (!user || user.password !== body.Pw || user.policy.IsDisabled) {
    if (user) user.policy.InvalidLoginAttemptCount += 1;
    throw new HttpError(401, 'Invalid username or password. Please try again.');
  }
  // The words are those of Emby 3.5. The status is unverified.
  if (!user.policy.EnableAllDevices && !user.policy.EnabledDevices.includes(deviceId)) {
    throw new HttpError(401, 'User is not allowed access from this device.');
  }
  const { token, session } = world.sessions.signIn({ client, deviceId, deviceName, version, ip }, user);
  user.policy.InvalidLoginAttemptCount = 0;
  world.log('user.authenticated', `${user.name} has signed in on ${deviceName}`, user);
  world.sockets.sessionsChanged();
  return { User: user.dto(), SessionInfo: sessionDto(session), AccessToken: token, ServerId: SERVER.Id };
}

function readUser(call: Call): Json {
  const [user, caller] = [requiredUser(call), call.credential?.user];
  if (caller && caller !== user && !caller.policy.IsAdministrator) throw forbidden(caller, 'ManageServer');
  return user.dto();
}

function listKeys({ world, query }: Call): Json {
  const keys = [...world.sessions.credentials.values()].filter(({ user }) => !user);
  const present = ({ token }: { token: string }): Json => ({ AccessToken: token, AppName: 'Demo', IsActive: true });
  return listOf(query, keys, present, query.integer('Limit') !== undefined);
}

function listDevices({ world, query }: Call): Json {
  const devices = [...world.sessions.devices.values()].sort((a, b) => b.lastActivity - a.lastActivity);
  return listOf(query, devices, deviceDto, false);
}

function deleteDevice({ world: { sessions }, query }: Call): void {
  const device = [...sessions.devices.values()].find(({ internalId }) => String(internalId) === query.text('Id'));
  if (!device) return;
  sessions.devices.delete(device.deviceId);
  sessions.revoke(({ app }) => app?.deviceId === device.deviceId);
}

export const accountRoutes: Route[] = [
  ['POST /Users/AuthenticateByName', 'public', signIn],
  ['POST /Sessions/Logout', 'user', ({ world, credential }) => world.sessions.revoke((each) => each === credential)],
  [
    'GET /Users/Public',
    'public',
    ({ world }) => [...world.users.values()].filter(({ policy }) => !policy.IsHidden).map((user) => user.publicDto()),
  ],
  ['GET /Users', 'admin', ({ world }) => [...world.users.values()].map((user) => user.dto())],
  ['GET /Users/Query', 'admin', ({ world, query }) => listOf(query, [...world.users.values()], (user) => user.dto())],
  ['GET /Users/{UserId}', 'user', readUser],
  ['POST /Users/{UserId}/Policy', 'admin', (call) => call.world.setPolicy(requiredUser(call), call.body)],
  ['GET /Auth/Keys', 'admin', listKeys],
  ['GET /Devices', 'admin', listDevices],
  ['DELETE /Devices', 'admin', deleteDevice],
  [
    'GET /Localization/ParentalRatings',
    'user',
    () => Object.entries(RATING_LEVELS).map(([Name, Value]) => ({ Name, Value })),
  ],
];
