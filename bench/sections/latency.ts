import { until } from '../../test/support/program.ts';
import { roomExamples, toolOf } from '../../test/support/room-examples.ts';
import { roundTripsBefore } from '../../test/support/round-trips.ts';
import { requireExamples, toolExamples } from '../../test/support/tool-examples.ts';
import { mcpClient, restClient, stdioClient } from '../rig/clients.ts';
import { indexed, launchOnStdio, startProduct, succeeded } from '../rig/product.ts';
import { atMost, figure, printHeading, printParagraph, printTable, sharedNow } from '../rig/report.ts';
import { startSimulators } from '../rig/simulators.ts';
import { checkEffect, EVERYDAY_REQUESTS, MISHEARD_REQUEST, TOOL_OF } from './everyday.ts';

const LATENCIES_MS = [50, 300];
const ROOMS = ['lounge', 'bedroom', 'kitchen'];
const TV_ROOM = 'snug';

/** Round trips and milliseconds until the first write reaches Emby, if there is one, and until `work` is done. */
async function measure(simulators, latencyMs, work) {
  await simulators.ask('setFaults', { latencyMs });
  let [start, end] = [];
  const requests = await simulators.record(async () => {
    start = sharedNow();
    await work();
    end = sharedNow();
  });
  await simulators.ask('setFaults', { latencyMs: 0 });
  const upTo = (time) => ({ roundTrips: roundTripsBefore(requests, time), ms: time - start });
  const command = requests.find(({ method }) => method !== 'GET');
  return { command: command && upTo(command.start), answer: upTo(end) };
}

/** From a measure at each latency. Round trips are those of the slowest, at which our own time blurs them least. */
function cellsOf(measures, target) {
  const pair = ({ command, answer }, key, most) =>
    `${command ? atMost(command[key], most) : '-'} / ${figure(answer[key])}`;
  return [pair(measures.at(-1), 'roundTrips', target), ...measures.map((each) => pair(each, 'ms'))];
}

/** Adds a player on a TV that Home Assistant can switch, and gives its link. */
async function addLinkedTv({ emby, ask }) {
  const { id: userId } = emby.users.admin;
  const entityId = 'media_player.snug_tv';
  await emby.addPlayer({ name: TV_ROOM, deviceId: TV_ROOM, userId });
  await ask('addTv', { entityId, kind: 'webostv', name: 'Snug TV', player: TV_ROOM, userId, bootMs: 0, appStartMs: 0 });
  return { names: TV_ROOM, emby_device_id: TV_ROOM, ha_entity: entityId, ha_source: 'Emby' };
}

/** Its command is the Stop that goes to Emby before the TV is switched off. */
async function turnOffExample(call) {
  const title = 'Pip and the Paper Dragon';
  succeeded(await call('play_media', { title, player: TV_ROOM }), 'Waking the TV');
  await until(async () => JSON.stringify(await call('retrieve_now_playing', { player: TV_ROOM })).includes(title));
  return { command: 'TurnOff', player: TV_ROOM };
}

async function toolRows(simulators, clients, latencies) {
  const forTools = toolExamples(simulators.emby);
  const tools = (await clients['`/call`'].list()).map(({ name }) => name);
  requireExamples(forTools, tools);
  const forRooms = { ...roomExamples(simulators.emby), 'control_media_player TurnOff': turnOffExample };
  // A task that is still running from the call before would not be started again.
  const run_task = async (call) => {
    await until(async () => (await call('retrieve_task_list')).every(({ running }) => !running));
    return forTools.run_task(call);
  };
  const examples = { ...forTools, ...forRooms, run_task };
  const rows = [];
  for (const example of [...tools, ...Object.keys(forRooms)]) {
    const tool = toolOf(example);
    const cells = [];
    for (const client of Object.values(clients)) {
      const measures = [];
      for (const latencyMs of latencies) {
        const args = await examples[example](client.call);
        measures.push(await measure(simulators, latencyMs, async () => succeeded(await client.call(tool, args), tool)));
      }
      cells.push(...cellsOf(measures));
    }
    rows.push([example.replace(tool, '`$&`'), ...cells]);
  }
  return rows;
}

/** Each makes one request, and gives its last result. */
function flowsOf(clients) {
  const rest = clients['`/call`'];
  const ours = Object.entries(clients).map(([name, client]) => [name, (request) => client.call(...request.ours)]);
  const theirs = async (request) => {
    let results;
    await request.theirs(async (...calls) => {
      results = await Promise.all(
        calls.map(async ([name, args]) => succeeded(await rest.call(TOOL_OF[name], args), name)),
      );
      return results;
    });
    return results.at(-1);
  };
  return [...ours, ['`/converse`', ({ words }) => rest.converse(words)], ["The Go add-on's flow", theirs]];
}

/** A sentence that `/converse` cannot answer has no measure. Any other request that misses its effect is an error. */
async function measureFlow(simulators, rest, [name, flow], requests, latencyMs) {
  for (const player of ROOMS) await rest.call('control_media_player', { command: 'Stop', player });
  const measures = [];
  for (const request of requests) {
    let result;
    const measured = await measure(simulators, latencyMs, async () => {
      result = await flow(request);
    });
    const isSpoken = name === '`/converse`';
    const isUnderstood =
      !isSpoken || (request.answer ? result.status === 'answered' : result.status !== 'not_understood');
    // A spoken answer has words of its own, which the sentences section judges.
    if (isUnderstood && !(isSpoken && request.answer)) await checkEffect(simulators, request, result);
    measures.push(isUnderstood ? measured : undefined);
  }
  return measures;
}

async function requestRows(simulators, clients, latencies) {
  const requests = [MISHEARD_REQUEST, ...EVERYDAY_REQUESTS];
  const rows = requests.map(() => []);
  for (const flow of flowsOf(clients)) {
    const [name] = flow;
    const runs = [];
    for (const latencyMs of latencies)
      runs.push(await measureFlow(simulators, clients['`/call`'], flow, requests, latencyMs));
    for (const [at, { words, ours }] of requests.entries()) {
      const measures = runs.map((run) => run[at]);
      const target = name.includes('Go') ? undefined : ours[0] === 'play_media' ? 2 : 1;
      const cells = measures.every(Boolean) ? cellsOf(measures, target) : ['not answered', ...latencies.map(() => '')];
      rows[at].push([rows[at].length === 0 ? words : '', name, ...cells]);
    }
  }
  return rows.flat();
}

export async function reportLatency({ quick }) {
  const latencies = quick ? LATENCIES_MS.slice(0, 1) : LATENCIES_MS;
  const simulators = await startSimulators({ commandDelayMs: 0, hasLiveTv: true });
  const options = { toolsets: ['all'], allow_lifecycle: true, player_links: [await addLinkedTv(simulators)] };
  const bridge = await startProduct(simulators, options);
  const clients = {
    '`/call`': restClient(bridge.url),
    '`/mcp`': await mcpClient(`${bridge.url}/mcp`).initialize(),
    stdio: await stdioClient(launchOnStdio(simulators, options)),
  };
  await Promise.all([bridge, clients.stdio].map(indexed));
  const requests = await requestRows(simulators, clients, latencies);
  const tools = await toolRows(simulators, clients, latencies);
  await Promise.all([clients.stdio.close(), bridge.stop()]);
  await simulators.close();

  const times = latencies.map((ms) => `ms, Emby at ${ms}`);
  printHeading('A slow Emby');
  printParagraph(
    'Emby holds back every answer for the time given. Each cell is one call, and reads "to the command / to the answer".',
    'The command is the first write that reaches Emby. Round trips are the longest chain of requests in which each was',
    'sent after the one before was answered, background work included. Players are on, and follow at once.',
  );
  printParagraph(
    "The Go add-on's flow is the shortest that its manual allows, replayed against our compatible tools on `/call`. No model",
    'runs, so its turns cost nothing here.',
  );
  printTable(['Request', 'Through', 'Round trips', ...times], requests);
  printTable(['Tool', ...Object.keys(clients).flatMap((name) => [`${name}: round trips`, ...times])], tools);
}
