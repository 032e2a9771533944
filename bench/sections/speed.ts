import { requireExamples, toolExamples } from '../../test/support/tool-examples.ts';
import { restClient } from '../rig/clients.ts';
import { indexed, startProduct, succeeded } from '../rig/product.ts';
import { figure, median, printHeading, printParagraph, printTable, sharedNow } from '../rig/report.ts';

const SAMPLES = 5;
/** A time has grown when it is more than this many times, and this many milliseconds, above the smallest library's. */
const GROWTH = { times: 2, ms: 20 };

/** For how much of a call the simulator had no request in hand. */
function ownTime(call, requests) {
  let [total, coveredTo] = [call.end - call.start, call.start];
  for (const { start, end = call.end } of requests) {
    const [from, to] = [Math.max(start, coveredTo), Math.min(end, call.end)];
    if (to > from) [total, coveredTo] = [total - (to - from), to];
  }
  return total;
}

async function measureCall(simulators, work) {
  const call = {};
  const requests = await simulators.record(async () => {
    call.start = sharedNow();
    await work();
    call.end = sharedNow();
  });
  return { requests: requests.length, ms: ownTime(call, requests) };
}

export async function measureSpeed(simulators, { size, dataDir, quick }) {
  const bridge = await startProduct(simulators, { data_dir: dataDir, toolsets: ['all'], allow_lifecycle: true });
  await indexed(bridge);
  const { call } = restClient(bridge.url);
  const examples = toolExamples(simulators.emby);
  const names = await bridge.toolNames();
  requireExamples(examples, names);
  const tools = {};
  for (const name of names) {
    const calls = [];
    while (calls.length < (quick ? 1 : SAMPLES)) {
      const args = await examples[name](call);
      calls.push(await measureCall(simulators, async () => succeeded(await call(name, args), name)));
    }
    tools[name] = {
      requests: Math.min(...calls.map(({ requests }) => requests)),
      ms: median(calls.map(({ ms }) => ms)),
    };
  }
  await bridge.stop();
  return { size, tools };
}

function growthOf(smallest, largest) {
  return [
    largest.requests > smallest.requests && 'requests',
    largest.ms > Math.max(smallest.ms * GROWTH.times, smallest.ms + GROWTH.ms) && 'time',
  ].filter(Boolean);
}

export function reportSpeed(results) {
  printHeading('Every tool in a large library');
  printParagraph(
    'Each tool is called a few times on `/call`. Requests are the fewest that reached Emby during a call. The time is the',
    'median, less the time for which the simulator had a request in hand, so it includes any wait for a player.',
    `A time grows if the largest library's is over ${GROWTH.times} times the smallest's, and over ${GROWTH.ms} ms longer.`,
  );
  printTable(
    ['Tool', ...results.flatMap(({ size }) => [`${figure(size)} items: Emby requests`, 'ms']), 'Grows in'],
    Object.keys(results[0].tools).map((name) => {
      const costs = results.map(({ tools }) => tools[name]);
      const cells = costs.flatMap(({ requests, ms }) => [requests, figure(ms)]);
      return [`\`${name}\``, ...cells, growthOf(costs[0], costs.at(-1)).join(', ')];
    }),
  );
}
