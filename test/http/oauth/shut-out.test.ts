import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { basic, bearer, restClient } from '../../support/bridge.ts';
import { household } from '../../support/household.ts';
import { deployment } from './deployment.ts';
import { connect, connectionIdsOn, statusWith, visitor } from './flow.ts';

test('a revocation that cannot be saved still holds after a crash', async () => {
  const site = await deployment({ built: true });
  const { tokens } = await connect(site);
  const page = await (await visitor(site)(`${site.url}/connections`)).signIn(site.users.adult);
  renameSync(site.dataDir, `${site.dataDir}-aside`);
  writeFileSync(site.dataDir, '');
  const { html } = await page.submit({ revoke: connectionIdsOn(page)[0] });
  await site.bridge.stop('SIGKILL');
  rmSync(site.dataDir);
  renameSync(`${site.dataDir}-aside`, site.dataDir);
  await site.restart();
  expect(await statusWith(site, tokens)).toBe(401);
  expect(html).toContain('signed out of Emby');
});

test('a user whom Emby allows no remote connections does not get in by the public address', async () => {
  const { emby, bridge } = await household({ public_url: 'https://127.0.0.1' });
  const { adult, child } = emby.users;
  emby.setPolicy(child.id, { EnableRemoteAccess: false });
  const [refused, served] = await Promise.all(
    [child, adult].map((user) => bridge.as(user).post('retrieve_library_list')),
  );
  expect([refused.status, served.status]).toEqual([403, 200]);
  expect(refused.result.message).toContain('remote connections');
  // A second call begins under the policy that the first one read.
  for (const tool of ['retrieve_library_list', 'retrieve_now_playing'])
    expect((await bridge.as(child).post(tool)).status).toBe(403);
});

test('nor does such an administrator by naming a user, though an API key may act as one', async () => {
  const { emby, bridge } = await household({ public_url: 'https://127.0.0.1' });
  const { admin } = emby.users;
  emby.setPolicy(admin.id, { EnableRemoteAccess: false });
  const statusAs = async (credentials, name) =>
    (await restClient(bridge.url, { ...credentials, 'x-emby-username': name }).post('retrieve_library_list')).status;
  expect([await statusAs(basic(admin), 'Admin'), await statusAs(basic(admin), 'Alex')]).toEqual([403, 403]);
  expect(await statusAs(bearer(emby.apiKey), 'Admin')).toBe(200);
  expect((await bridge.post('retrieve_library_list')).status).toBe(200);
});

test("an administrator's connection without the manage grant keeps to the limits of the TV's user", async () => {
  const site = await deployment();
  const { tokens } = await connect(site, { user: site.users.admin, grants: ['write'] });
  const { call } = restClient(site.url, bearer(tokens.access_token));
  const play = (title) => call('play_media', { title, player: 'bedroom' });
  expect((await play('Midnight Abattoir')).message).toContain('not allowed on Bedroom TV');
  expect(await play('The Marmalade Heist')).toMatchObject({ status: 'playing', user: 'Admin' });
});
