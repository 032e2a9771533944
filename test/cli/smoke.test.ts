import { expect, onTestFinished, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { signedIn } from '../support/bridge.ts';
import { asVariables, runToEnd } from '../support/program.ts';

async function smoke(args, arrange = (_emby) => {}) {
  const emby = await startEmbySimulator();
  onTestFinished(emby.close);
  arrange(emby);
  return { emby, ...(await runToEnd(['smoke', ...args], asVariables(signedIn(emby, emby.users.adult)))) };
}

test('by default it changes nothing and reports nothing private', async () => {
  const { emby, code, stdout, stderr } = await smoke([]);
  expect([code, stdout.match(/^held/gm).length > 15, stdout.match(/^BROKEN.*/gm)]).toEqual([0, true, null]);
  const writes = emby.requests.filter(({ method }) => method !== 'GET').map(({ path }) => path);
  expect(writes.filter((path) => !/AuthenticateByName|Capabilities/.test(path))).toEqual([]);
  expect(stdout + stderr).not.toMatch(/Alex|Lantern|Lounge|127\.0\.0\.1|[\da-f]{32}/);
});

test('writing and playing are opt-in, and tidy up', async () => {
  const { emby, code, stdout } = await smoke(['--write', '--play', 'lounge']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/held +A playlist can.*held +The player follows Stop/s)]);
  expect(() => emby.item('emby-mcp smoke test, renamed')).toThrow();
  expect([emby.players.lounge.playbackStarts, emby.players.lounge.nowPlaying]).toEqual([1, undefined]);
});

test('a broken assumption is named, and exits 1', async () => {
  const { code, stdout } = await smoke([], (emby) => {
    emby.faults.socket = 'refused';
  });
  expect([code, stdout.match(/^BROKEN.*/gm)]).toEqual([1, ['BROKEN   The WebSocket opens']]);
});
