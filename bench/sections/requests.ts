import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { bearer } from '../../test/support/bridge.ts';
import { until } from '../../test/support/program.ts';
import { hasShared } from '../../test/support/shared.ts';
import { indexed, startProduct, succeeded } from '../rig/product.ts';
import { atMost, figure, percent, printHeading, printParagraph, printTable, sum } from '../rig/report.ts';
import { startSimulators } from '../rig/simulators.ts';
import { goAddOnSetUp, ourSetUp, tokensIn } from '../rig/tokens.ts';
import { checkEffect, EVERYDAY_REQUESTS, TOOL_OF } from './everyday.ts';

const TARGETS = { calls: 1 / 3, tokens: 1 / 4 };
const TV_STEP_MS = 100;
/** Long enough for a TV to boot or open Emby, and for Emby to tell of it. */
const SETTLE_MS = 700;

async function startHome() {
  const simulators = await startSimulators();
  const { adult, child } = simulators.emby.users;
  const player_links = [];
  for (const [room, { id: userId }] of Object.entries({ lounge: adult, bedroom: child })) {
    const entityId = `media_player.${room}_tv`;
    const timing = { bootMs: TV_STEP_MS, appStartMs: TV_STEP_MS };
    await simulators.ask('addTv', { entityId, kind: 'webostv', name: `${room} TV`, player: room, userId, ...timing });
    const emby_device_id = await simulators.ask(`emby.players.${room}.deviceId`);
    player_links.push({ names: room, emby_device_id, ha_entity: entityId, ha_source: 'Emby' });
  }
  const bridge = await startProduct(simulators, { player_links });
  await indexed(bridge);
  return { simulators, bridge };
}

async function executeServices({ url, token }, { list: [{ domain, service, service_data }] }) {
  const init = { method: 'POST', headers: bearer(token), body: JSON.stringify(service_data) };
  assert.ok((await fetch(`${url}/api/services/${domain}/${service}`, init)).ok, `${service} failed`);
  await sleep(SETTLE_MS);
  return [{ success: true }];
}

/** Every turn pays for the set-up and for all that has been said; the last turn gives the spoken answer. */
function tokensPaid(setUp, words, turns) {
  let context = setUp.tokens + tokensIn(words);
  let paid = context;
  for (const calls of turns) {
    const written = sum(calls.map(({ name, args }) => tokensIn(name) + tokensIn(args)));
    context += written + sum(calls.map(({ result }) => tokensIn(result)));
    paid += written + context;
  }
  return paid;
}

/** Makes all the requests in a home of their own, with `flow` deciding the calls. */
async function converse(setUp, flow) {
  const { simulators, bridge } = await startHome();
  const perform = async ([name, args]) => {
    const result = await (name === 'execute_services'
      ? executeServices(simulators.home, args)
      : bridge.call(TOOL_OF[name] ?? name, args));
    return { name, args, result: succeeded(result, name) };
  };
  const costs = [];
  for (const request of EVERYDAY_REQUESTS) {
    if (request.tvOff) await simulators.ask(`tvs.${request.tvOff}.powerOff`);
    await sleep(SETTLE_MS);
    const turns = [];
    const turn = async (...calls) => {
      turns.push(await Promise.all(calls.map(perform)));
      return turns.at(-1).map(({ result }) => result);
    };
    const embyRequests = await simulators.record(async () => {
      await flow(request, turn);
      // On a busy machine the answer can come before the TV has started.
      if (turns.at(-1).at(-1).result.status === 'waking')
        await until(() => simulators.ask(`emby.players.${request.tvOff}.nowPlaying`));
    });
    const calls = turns.flat();
    await checkEffect(simulators, request, calls.at(-1).result);
    costs.push({
      calls: calls.length,
      tokens: tokensPaid(setUp, request.words, turns),
      tokensOneByOne: tokensPaid(
        setUp,
        request.words,
        calls.map((call) => [call]),
      ),
      embyRequests: embyRequests.length,
    });
  }
  await bridge.stop();
  await simulators.close();
  return costs;
}

export async function reportRequests() {
  printHeading('Everyday requests');
  if (!hasShared) return printParagraph("Skipped: the Go add-on's manual, in ../shared/prior-art, is absent.");
  const [ours, theirs] = await Promise.all([
    converse(ourSetUp(), (request, turn) => turn(request.ours)),
    converse(goAddOnSetUp(), (request, turn) => request.theirs(turn)),
  ]);
  const total = (costs, key) => sum(costs.map((cost) => cost[key]));
  const share = (key, target) => atMost(total(ours, key) / total(theirs, key), target, percent);
  const columns = ['calls', 'tokens', 'embyRequests'].flatMap((key) => [ours, theirs].map((costs) => ({ costs, key })));
  printParagraph(
    'No model runs: both flows are scripted without a mistake, and the effect of each request is checked.',
    'Each model turn, the last spoken one too, pays (o200k) for the function specs, the prompt line, the request and all',
    'calls and results so far, and for the calls that it writes. Independent calls share a turn.',
    "Left out on both sides: Home Assistant's own prompt and `execute_services` spec, message framing and the spoken answer.",
  );
  printParagraph(
    "The Go add-on's flow is the shortest that its manual allows, with its own specs and prompt line, and finds a woken TV",
    'ready when it first asks again. It is replayed against our compatible tools, so its results and Emby requests are',
    'ours. Its real ones are not documented: if it keeps the rows of its Python ancestor, they are about five times as long.',
  );
  printTable(
    ['Request', 'Calls, ours', 'Go', 'Tokens, ours', 'Go', 'Emby requests, ours', 'Go flow'],
    [
      ...EVERYDAY_REQUESTS.map(({ words, tvOff }, at) => [
        tvOff ? `${words} (TV off)` : words,
        ...columns.map(({ costs, key }) => figure(costs[at][key])),
      ]),
      ['Total', ...columns.map(({ costs, key }) => figure(total(costs, key)))],
    ],
  );
  printTable(
    ["Ours, as a share of the Go add-on's", 'Figure'],
    [
      ['Calls', share('calls', TARGETS.calls)],
      ['Tokens', share('tokens', TARGETS.tokens)],
      ['Tokens, for a model that makes one call a turn', share('tokensOneByOne', TARGETS.tokens)],
      ['Emby requests', share('embyRequests')],
    ],
  );
}
