import { expect, onTestFinished, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { LIVE_TV_READS, LIVE_TV_WRITES, liveTvPlays } from '../../emby-mcp/src/smoke/live-tv.ts';
import { signedIn } from '../support/bridge.ts';
import { asVariables, runToEnd } from '../support/program.ts';
import { guideStart, HOUR_MS } from './house.ts';

test("every live TV assumption is tried, and the household's timers stay as they were", async () => {
  const emby = await startEmbySimulator({ channels: builtInLineup(guideStart), commandDelayMs: 1 });
  onTestFinished(emby.close);
  emby.dvr.addProgram('Sprout', {
    name: 'Moss Lane',
    start: guideStart + 6 * HOUR_MS,
    minutes: 60,
    kinds: ['IsSeries'],
  });
  emby.dvr.addRecording({ type: 'Movie', name: 'Regatta Day' });
  emby.dvr.schedule(emby.dvr.programs[6]);
  const before = [...emby.dvr.timers];
  const { stdout } = await runToEnd(['smoke', '--write', '--play', 'lounge'], asVariables(signedIn(emby)));
  const statements = [...LIVE_TV_READS, ...LIVE_TV_WRITES, ...liveTvPlays('lounge')].map(({ statement }) => statement);
  expect(statements.filter((statement) => !stdout.includes(`held     ${statement}\n`))).toEqual([]);
  expect([emby.dvr.timers, emby.dvr.seriesTimers, emby.players.lounge.nowPlaying]).toEqual([before, [], undefined]);
});
