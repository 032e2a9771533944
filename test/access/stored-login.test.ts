import { expect, onTestFinished, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const health = async ({ url }) => (await fetch(`${url}/health`)).json();

test.each(['admin', 'adult'])('the %s goes on searching after Emby is reinstalled', async (role) => {
  const { emby, bridge, call } = await household(({ emby }) => signedIn(emby, emby.users[role]));
  await emby.close();
  const library = [{ type: 'Movie', name: 'Second Wind' }];
  const fresh = await startEmbySimulator({ port: Number(new URL(emby.url).port), installation: 'second', library });
  onTestFinished(fresh.close);
  const { id } = fresh.item('Second Wind');
  const found = await until(async () => (await call('search_for_item', { title_or_album: 'second wind' })).items?.[0]);
  expect(found.item_id).toBe(id);
  expect((await call('retrieve_server_status')).user.user_id).toBe(fresh.users[role].id);
  expect(await health(bridge)).toEqual({ status: 'ok', emby_reachable: true });
});

test('a refused password that is wrapped in quotes has that cause named, and /health shows the refusal', async () => {
  const quoted = ({ emby }) => ({ emby_password: `"${emby.users.admin.password}"` });
  const { bridge, call } = await household(quoted, { waitsForIndex: false });
  expect((await call('retrieve_library_list')).message).toContain('--env-file');
  expect(await health(bridge)).toEqual({ status: 'ok', emby_reachable: true, emby_login_refused: true });
});

test('a user who is limited to certain devices is told so', async () => {
  const limited = ({ emby }) => signedIn(emby, emby.addUser('Guest', { EnableAllDevices: false }));
  const { call } = await household(limited, { waitsForIndex: false });
  expect(await call('retrieve_library_list')).toMatchObject({
    error: 'forbidden',
    message: expect.stringContaining('only from certain devices'),
  });
});
