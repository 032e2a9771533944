import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { assemble } from '../../../emby-mcp/src/cli/assemble.ts';
import { readUser } from '../../../emby-mcp/src/emby/users.ts';
import { Deadline } from '../../../emby-mcp/src/runtime/deadline.ts';
import { createLogger } from '../../../emby-mcp/src/runtime/log.ts';
import { findTitles } from '../../../emby-mcp/src/search/find-titles.ts';
import { parseSettings } from '../../../emby-mcp/src/settings/load.ts';
import { signedIn } from '../../support/bridge.ts';
import { eventually, film, startEmby, temporaryFolder, titles } from './household.ts';

const STEP_MS = 10_000;

/** The whole service in this process, on a clock that the test moves. */
async function start() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());
  const emby = await startEmby();
  const options = { ...signedIn(emby), data_dir: await temporaryFolder() };
  const core = assemble(parseSettings(options, { addOn: false }), createLogger({ level: 'error', secrets: [] }));
  core.start();
  onTestFinished(() => core.stop());
  const { titles: index, feed, players } = core.services;
  const asCaller = (work) =>
    Deadline.run(8000, async (deadline) => work(await core.accounts.stored().resolve(deadline)));
  const find = (user, spoken) =>
    asCaller(({ emby: client }) =>
      readUser(client, user.id).then((read) => findTitles(index, { user: read, emby: client.as(user.id) }, { spoken })),
    );
  const sessionReads = () => emby.requests.filter(({ path }) => path === '/Sessions').length;
  await eventually(() => expect(feed.isOpen && sessionReads() > 0).toBe(true));
  return { emby, index, feed, find, sessionReads, sessions: () => asCaller((caller) => players.sessions.read(caller)) };
}

it('asks Emby nothing in an idle hour, and then finds a title that nobody announced', async () => {
  const { emby, index, feed, find, sessions } = await start();
  const users = Object.values(emby.users);
  for (const user of users) await find(user, 'clockwerk tide');
  emby.players.lounge.play([emby.item('Clockwork Tide').id]);
  await sessions();
  await eventually(() => expect([...index.syncs.values()].some((sync) => sync.updating)).toBe(false));
  emby.requests.length = 0;
  for (let ms = 0; ms < 3_600_000; ms += STEP_MS) {
    await vi.advanceTimersByTimeAsync(STEP_MS);
    // The socket's ping needs a real moment to be answered.
    await sleep(1);
  }
  expect([feed.isOpen, emby.requests]).toEqual([true, []]);

  emby.faults.socket = 'silent';
  emby.addItem(film('Porcelain Thunder'));
  for (const user of users) expect(titles(await find(user, 'porcelin thunder'))).toEqual(['Porcelain Thunder']);
});

it("stops serving the socket's copy of the sessions once it has gone unchecked", async () => {
  const { emby, sessions, sessionReads } = await start();
  const playing = async () => (await sessions()).flatMap(({ playback }) => playback?.item.title ?? []);
  await eventually(async () => {
    emby.players.lounge.play([emby.item('Clockwork Tide').id]);
    const before = sessionReads();
    expect([await playing(), sessionReads()]).toEqual([['Clockwork Tide'], before]);
  });
  emby.faults.socket = 'silent';
  emby.players.lounge.play([emby.item('Crimson Ledger').id]);
  await vi.advanceTimersByTimeAsync(STEP_MS);
  expect(await playing()).toEqual(['Crimson Ledger']);
});
