import PQueue from 'p-queue';
import { requireExamples, toolExamples } from '../../test/support/tool-examples.ts';
import { mcpDoor, restDoor, stdioDoor } from '../rig/doors.ts';
import { cpuTimeOf, indexed, launchOnStdio, startProduct, succeeded } from '../rig/product.ts';
import {
  atLeast,
  atMost,
  figure,
  median,
  printHeading,
  printParagraph,
  printTable,
  timed,
  unit,
} from '../rig/report.ts';
import { startProcess } from '../rig/simulators.ts';
import { SLOW_EMBY_MS, ToolTimer } from './tool-times.ts';

const DOORS = { rest: '`/call`', mcp: '`/mcp`', stdio: 'stdio' };
const ADDED_MS_TARGETS = { rest: 1, mcp: 2 };
/** It asks nothing of Emby, so it shows what a door itself costs. */
const IDLE_TOOL = 'retrieve_current_library';
const IDLE_CALLS = 1000;
const CLIENTS = 8;
const BURSTS = 10;
/** A cost has grown when it is more than this many times, and this many milliseconds, above the smallest library's. */
const GROWTH = { times: 2, ms: 2 };

/** Takes the ways in turn, so that a busy moment slows all alike. The first half warms them up. */
async function medianTimes(ways, count) {
  const times = Object.entries(ways).map(([name, work]) => ({ name, work, samples: [] }));
  for (let turn = 0; turn < count; turn++) for (const { work, samples } of times) samples.push(await timed(work));
  return Object.fromEntries(times.map(({ name, samples }) => [name, median(samples.slice(count / 2))]));
}

/** What Home Assistant does for every tool call. */
async function visit(url) {
  const door = await mcpDoor(url).initialize();
  succeeded(await door.call(IDLE_TOOL), IDLE_TOOL);
  await door.list();
  await door.close();
}

/** Visits a second from several clients at once. The ways take turns, and each has the median of its bursts. */
async function ratesOf(ways, visitsInBurst) {
  const burstOf = (work) => () => new PQueue({ concurrency: CLIENTS }).addAll(Array(visitsInBurst).fill(work));
  const bursts = Object.entries(ways).map(([name, work]) => [name, burstOf(work)]);
  const times = await medianTimes(Object.fromEntries(bursts), BURSTS);
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (1000 * visitsInBurst) / ms]));
}

async function compareWithBaselines(bridge, doors, quick) {
  const toolsets = '?toolsets=library,players,playlists,watching';
  const tools = await doors.rest.list(toolsets);
  const baseline = await startProcess(new URL('../rig/baselines-process.ts', import.meta.url), { tools });
  const idleCalls = Object.entries({ ...doors, bare: restDoor(baseline.greeting.url) }).map(([name, { call }]) => [
    name,
    () => call(IDLE_TOOL),
  ]);
  const idle = await medianTimes(Object.fromEntries(idleCalls), IDLE_CALLS);
  const ways = {
    ourVisit: () => visit(`${bridge.url}/mcp${toolsets}`),
    plainVisit: () => visit(`${baseline.greeting.url}/mcp`),
  };
  const count = quick ? 100 : 600;
  const rates = await ratesOf(ways, count / 2);
  const [ourBefore, plainBefore] = [bridge.program, baseline].map(cpuTimeOf);
  const visits = await medianTimes(ways, count);
  const cpuRatio = (cpuTimeOf(baseline) - plainBefore) / (cpuTimeOf(bridge.program) - ourBefore);
  await baseline.close();
  return { idle, rates, cpuRatio, ...visits };
}

export async function measureSpeed(simulators, { size, dataDir, quick }) {
  const options = { data_dir: dataDir, toolsets: ['all'], allow_lifecycle: true };
  const bridge = await startProduct(simulators, options);
  await indexed(bridge);
  const doors = {
    rest: restDoor(bridge.url),
    mcp: await mcpDoor(`${bridge.url}/mcp`).initialize(),
    stdio: await stdioDoor(launchOnStdio(simulators, options)),
  };
  await indexed(doors.stdio);
  const examples = toolExamples(simulators.emby);
  requireExamples(examples, await bridge.toolNames());
  const baselines = await compareWithBaselines(bridge, doors, quick);
  const timer = new ToolTimer({ simulators, doors, examples, budgetMs: quick ? 30 : 100 });
  const listed = await doors.mcp.list();
  const namesOf = (reads) =>
    listed.filter(({ annotations }) => Boolean(annotations?.readOnlyHint) === reads).map(({ name }) => name);
  // Told of each write, the index would count the library again, and the simulator would hold up the next call.
  const tools = {
    ...(await timer.measure(namesOf(true))),
    ...(await timer.measure(namesOf(false), { socket: 'silent' })),
  };
  await Promise.all([doors.stdio.close(), bridge.stop()]);
  return { size, tools, ...baselines };
}

const leastAdded = ({ prompt }) => Math.min(...Object.keys(DOORS).map((door) => prompt[door]));

function growthOf(smallest, largest) {
  const hasGrown = (before, after) => after > Math.max(before * GROWTH.times, before + GROWTH.ms);
  return [
    largest.requests > smallest.requests && 'requests',
    hasGrown(leastAdded(smallest), leastAdded(largest)) && 'our time',
    hasGrown(smallest.prompt.alone, largest.prompt.alone) && "the simulator's time",
  ].filter(Boolean);
}

function summaryRows(results) {
  const milliseconds = unit(' ms', 2);
  const twice = (ratio) => atLeast(ratio, 2, unit('×', 2));
  const row = (name, cell) => [name, ...results.map(cell)];
  const byDoor = (rowOf) => Object.entries(DOORS).map(rowOf);
  const addedToEach = ({ tools }, pace, door) => Object.values(tools).map((tool) => tool[pace][door]);
  return [
    ...byDoor(([door, name]) =>
      row(`Time added on ${name}, median tool`, (result) =>
        atMost(median(addedToEach(result, 'prompt', door)), ADDED_MS_TARGETS[door], milliseconds),
      ),
    ),
    ...byDoor(([door, name]) =>
      row(`The same on ${name}, Emby after ${SLOW_EMBY_MS} ms`, (result) =>
        milliseconds(median(addedToEach(result, 'slow', door))),
      ),
    ),
    row('A bare Fastify route', ({ idle }) => milliseconds(idle.bare)),
    ...byDoor(([door, name]) => row(`A call on ${name} that needs no Emby`, ({ idle }) => milliseconds(idle[door]))),
    row(`Initialize, call, list, close from ${CLIENTS} clients: visits a second`, ({ rates }) =>
      figure(rates.ourVisit),
    ),
    row('The same with `registerTool`', ({ rates }) => figure(rates.plainVisit)),
    row('Our rate against that', ({ rates }) => twice(rates.ourVisit / rates.plainVisit)),
    row('The same for one client, whose own time counts', ({ ourVisit, plainVisit }) => twice(plainVisit / ourVisit)),
    row("The same by the server's processor time", ({ cpuRatio }) => twice(cpuRatio)),
  ];
}

function printTools({ size, tools }) {
  const doorNames = Object.values(DOORS).map((name) => `${name} adds`);
  const cells = (times, digits) => ['alone', ...Object.keys(DOORS)].map((way) => figure(times[way], digits));
  printTable(
    [
      `${figure(size)} items, ms`,
      'Emby requests',
      'In rounds',
      'Emby alone',
      ...doorNames,
      'Slow Emby alone',
      ...doorNames,
    ],
    Object.entries(tools).map(([name, { requests, rounds, prompt, slow }]) => [
      `\`${name}\``,
      requests,
      rounds.length,
      ...cells(prompt, 2),
      ...cells(slow, 1),
    ]),
  );
}

export function reportSpeed(results) {
  printHeading('Speed');
  printParagraph(
    'Medians of repeated, warm calls, one at a time. "Emby alone" is the time for which the simulator had in hand the requests',
    'that every call of the tool makes, plus what they spend on the way when sent straight to it, with a trivial read for each write.',
    'The time added is the rest: the hop to the program, its work, any wait for a player, and any other request that it waits for.',
    "One such is the user's policy, when it was last read over 2 s before.",
    "With a slow Emby, each figure is one call, with Emby's socket silent during writes.",
  );
  printTable(['Items', ...results.map(({ size }) => figure(size))], summaryRows(results));
  if (results.length > 1) {
    const [smallest, largest] = [results[0], results.at(-1)];
    const grown = Object.keys(largest.tools)
      .map((name) => [`\`${name}\``, growthOf(smallest.tools[name], largest.tools[name]).join(', ')])
      .filter(([, what]) => what);
    const range = `from ${figure(smallest.size)} to ${figure(largest.size)} items`;
    if (grown.length > 0) printTable([`Cost that grows ${range}`, 'In'], grown);
    else printParagraph(`No tool's cost grows ${range}.`);
  }
  for (const result of results) printTools(result);
}
