// The simulated Emby and Home Assistant, apart from the load so that neither slows the other. See simulators.ts.
import { builtInLibrary } from '../../emby-mcp/src/demo/emby/library/built-in.ts';
import { loadCatalogue } from '../../emby-mcp/src/demo/emby/library/catalogue.ts';
import { generateLibrary } from '../../emby-mcp/src/demo/emby/library/generated.ts';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { recordRequests } from '../../test/support/round-trips.ts';
import { sharedNow } from './report.ts';

/** These lead from one item to the whole library. */
const LINKS = ['parent', 'children', 'members', 'original'];

const { catalogue, generated = 0, commandDelayMs, hasLiveTv } = JSON.parse(process.argv[2]);

function* library() {
  yield* catalogue ? loadCatalogue(catalogue) : builtInLibrary();
  if (generated > 0) yield* generateLibrary(generated);
}

const emby = await startEmbySimulator({
  library: library(),
  commandDelayMs,
  channels: hasLiveTv ? builtInLineup() : [],
});
const home = await startHomeAssistantSimulator({ emby });
const tvs = {};
let recording;

const reachable = {
  emby,
  home,
  tvs,
  setFaults: (faults) => void Object.assign(emby.faults, faults),
  addPlayer(spec) {
    emby.players[spec.name] = emby.addPlayer(spec);
  },
  addTv(spec) {
    tvs[spec.player] = home.addTv(spec);
  },
  startRecording() {
    recording = recordRequests(emby.url, sharedNow);
  },
  stopRecording: () => recording.stop(),
};

process.on('message', async ({ id, path, args }) => {
  try {
    const keys = path.split('.');
    const owner = keys.slice(0, -1).reduce((value, key) => value[key], reachable);
    const member = owner[keys.at(-1)];
    const value = typeof member === 'function' ? await member.apply(owner, args) : member;
    process.send({ id, json: JSON.stringify({ value }, (key, each) => (LINKS.includes(key) ? undefined : each)) });
  } catch (error) {
    process.send({ id, error });
  }
});
process.on('disconnect', () => process.exit());
process.send({
  emby: { url: emby.url, apiKey: emby.apiKey, users: emby.users },
  home: { url: home.url, token: home.token },
});
