import { expect, onTestFinished, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { LIBRARY_CARE_READS } from '../../emby-mcp/src/smoke/library-care.ts';
import { signedIn } from '../support/bridge.ts';
import { asVariables, runToEnd } from '../support/program.ts';
import { FLAWED_LIBRARY, KNOWN_EPISODES } from './flawed-library.ts';

test("library care's assumptions are all tried, and hold on the simulator", async () => {
  const emby = await startEmbySimulator({ library: FLAWED_LIBRARY });
  onTestFinished(emby.close);
  emby.setProviders({ works: [...FLAWED_LIBRARY.filter(({ type }) => type === 'Movie'), ...KNOWN_EPISODES] });
  emby.players.lounge.play([emby.item('Remade').id]);
  const { stdout } = await runToEnd(['smoke'], asVariables(signedIn(emby)));
  const notHeld = LIBRARY_CARE_READS.filter(({ statement }) => !stdout.includes(`held     ${statement}`));
  expect(notHeld.map(({ statement }) => statement)).toEqual([]);
});
