import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { RATING_LEVELS } from '../../emby-mcp/src/demo/emby/user.ts';
import { SERVER } from '../../emby-mcp/src/demo/emby/wire.ts';
import { ENGLISH } from '../../emby-mcp/src/language/languages.ts';
import { parse } from '../../emby-mcp/src/language/parser.ts';
import { readIntents } from '../../emby-mcp/src/playback/resolve/intent.ts';
import { titleOptions } from '../../emby-mcp/src/playback/resolve/titles.ts';
import { ALL_KINDS } from '../../emby-mcp/src/search/index/scan.ts';
import { NOTHING_RANKED } from '../../emby-mcp/src/search/rank-items.ts';
import { gatherSoundAlikes, rankSoundAlikes } from '../../emby-mcp/src/search/sound-alikes.ts';
import { decode } from '../../emby-mcp/src/search/sync/index-format.ts';
import { asIndexedTitle, kindMask } from '../../emby-mcp/src/search/sync/title-store.ts';
import { basic } from '../../test/support/bridge.ts';
import { until } from '../../test/support/program.ts';
import { mcpClient, restClient } from '../rig/clients.ts';
import { misheardTitles } from '../rig/misheard.ts';
import { indexed, memoryOf, startProduct, succeeded } from '../rig/product.ts';
import {
  atMost,
  figure,
  median,
  percent,
  percentile,
  printHeading,
  printParagraph,
  printTable,
  timed,
  unit,
} from '../rig/report.ts';

const [milliseconds, seconds, mebibytes] = [unit(' ms', 1), unit(' s', 2), unit(' MiB')];
const ROWS = [
  ['Titles in the index', 'titles', figure],
  ['Title match in the index, p50', 'matchP50', milliseconds],
  ['Title match in the index, p99', 'matchP99', milliseconds, { 100000: 10, 1000000: 40 }],
  ['Parsing and matching a sentence, p50', 'sentenceP50', milliseconds],
  ['Parsing and matching a sentence, p99', 'sentenceP99', milliseconds, { 100000: 25 }],
  ['The same for the worst of three senseless sentences', 'senseless', milliseconds],
  ['Searches under load that list the title meant', 'found', percent],
  ['First fill', 'fill', seconds],
  ['Slowest `/healthz` while filling', 'longestStall', milliseconds, { any: 50 }],
  ['Start to healthy', 'healthy', seconds, { any: 0.6 }],
  ['Start to searchable, from the saved index', 'searchable', seconds, { 100000: 2 }],
  ['RSS, idle', 'idle', mebibytes],
  ['RSS, peak while filling', 'filling', mebibytes],
  ['RSS, peak under load', 'loaded', mebibytes, { 100000: 180, 1000000: 400 }],
  ['RSS, a second after the load', 'oneUser', mebibytes],
  ['RSS, four users against one', 'fourUsers', unit('×', 2), { any: 1.5 }],
];
const LOAD_CLIENTS = 8;
const WARM_UP_MATCHES = 200;
const HEALTH_GAP_MS = 5;
const REST_MS = 1000;

const FRAMES = [
  (title) => `watch ${title}`,
  (title) => `Could you put ${title} on in the lounge, please?`,
  (title) => `play ${title} by Tin Owls on Emby`,
  (title) => `I'd like to watch the next episode of ${title} from the beginning`,
];
const SENSELESS = ['play '.repeat(32), 'play '.repeat(102), 'by the one with '.repeat(8)];

/** Reads a sentence as `/converse` and then `play_media` do, and matches each reading that they would look up. */
function understand(table, text) {
  parse(text, ENGLISH);
  return titleOptions(readIntents(text, ENGLISH, {}, {}), {
    language: ENGLISH,
    mediumAt: () => undefined,
    hasTitle: (name) => table.hasTitle(name, ALL_KINDS),
    async find({ spoken }) {
      table.propose(spoken, { limit: 30 });
      return NOTHING_RANKED;
    },
    async readSoundAlikes(guesses) {
      const source = (alike, types) => table.alike(alike, { kinds: kindMask(types) }).map(asIndexedTitle);
      rankSoundAlikes(guesses, gatherSoundAlikes(guesses, source));
      return [];
    },
  });
}

async function matchTimes(indexFile, titles) {
  const { table } = await decode(readFileSync(indexFile), SERVER.Id);
  const timeEach = async (work) => {
    const times = [];
    for (const [at, { spoken }] of titles.entries()) {
      times.push(await timed(() => work(spoken, at)));
      // Otherwise a connection that the program closes meanwhile would go unnoticed, and fail the next search.
      await nextTurn();
    }
    return times.slice(WARM_UP_MATCHES);
  };
  const matches = await timeEach((spoken) => table.propose(spoken, { limit: 30 }));
  const sentences = await timeEach((spoken, at) => understand(table, FRAMES[at % FRAMES.length](spoken)));
  const senseless = [];
  for (const text of SENSELESS) senseless.push(await timed(() => understand(table, text)));
  return {
    matchP50: median(matches),
    matchP99: percentile(matches, 0.99),
    sentenceP50: median(sentences),
    sentenceP99: percentile(sentences, 0.99),
    senseless: Math.max(...senseless),
  };
}

/** Searches for every title, half through each HTTP endpoint, and gives the share that was found. */
async function searchAll({ url }, titles) {
  const remaining = titles.values();
  let found = 0;
  const search = async (_, at) => {
    const client = at % 2 ? restClient(url) : await mcpClient(`${url}/mcp`).initialize();
    for (const { name, spoken } of remaining) {
      const { items } = succeeded(await client.call('search_for_item', { title_or_album: spoken }), spoken);
      if (items.some(({ title }) => title === name)) found++;
    }
    await client.close();
  };
  await Promise.all(Array.from({ length: LOAD_CLIENTS }, search));
  return found / titles.length;
}

/** An upper bound on how long the program holds its event loop, since waiting for a core counts too. */
async function slowestHealthCheck({ url }, work) {
  const check = () => timed(async () => (await fetch(`${url}/healthz`)).text());
  let slowest = 0;
  await check();
  while (await Promise.race([work.then(() => false), sleep(HEALTH_GAP_MS, true)]))
    slowest = Math.max(slowest, await check());
  return slowest;
}

async function restart(simulators, dataDir, { name }) {
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const bridge = await startProduct(simulators, { data_dir: dataDir });
  await until(async () => (await fetch(`${bridge.url}/healthz`)).ok);
  const healthy = elapsed();
  await until(async () => {
    const { items, partial } = await bridge.call('search_for_item', { title_or_album: name });
    return !partial && items?.length > 0;
  });
  return { bridge, healthy, searchable: elapsed() };
}

/** Users with the same limits share a view, so each of these has limits of their own. */
async function admitThreeUsers({ emby }, { url }) {
  const users = [
    emby.users.child,
    await emby.addUser('Teen', { MaxParentalRating: RATING_LEVELS['PG-13'] }),
    await emby.addUser('Guest', { BlockedTags: ['Christmas'] }),
  ];
  for (const user of users) await indexed(restClient(url, basic(user)));
}

/** Leaves the index saved in `dataDir`. */
export async function measureScale(simulators, { size, dataDir, quick }) {
  const indexFile = join(dataDir, 'title-index.bin');
  const sample = misheardTitles(size, quick ? 400 : 2000);
  const start = performance.now();
  const first = await startProduct(simulators, { data_dir: dataDir });
  const indexing = indexed(first);
  const [titles, longestStall] = await Promise.all([indexing, slowestHealthCheck(first, indexing)]);
  const fill = (performance.now() - start) / 1000;
  await until(() => existsSync(indexFile));
  const filling = memoryOf(first.program, 'VmHWM');
  await first.stop();

  const starts = [];
  for (let left = quick ? 1 : 3; left > 0; left--) {
    await starts.at(-1)?.bridge.stop();
    starts.push(await restart(simulators, dataDir, sample[0]));
  }
  const { bridge } = starts.at(-1);
  const restingMemory = () => sleep(REST_MS).then(() => memoryOf(bridge.program));
  const idle = await restingMemory();
  const matching = await matchTimes(indexFile, sample);
  const found = await searchAll(bridge, sample);
  const loaded = memoryOf(bridge.program, 'VmHWM');
  const oneUser = await restingMemory();
  await admitThreeUsers(simulators, bridge);
  const fourUsers = (await restingMemory()) / oneUser;
  await bridge.stop();
  const [healthy, searchable] = ['healthy', 'searchable'].map((key) => median(starts.map((each) => each[key])));
  return {
    size,
    titles,
    fill,
    longestStall,
    filling,
    healthy,
    searchable,
    idle,
    found,
    loaded,
    oneUser,
    fourUsers,
    ...matching,
  };
}

export function reportScale(results) {
  printHeading('Scale');
  printParagraph(
    'Generated libraries; albums and artists come on top of the size.',
    'Matches are timed on the saved index, for titles from all over the library with a vowel, sound, space or letter changed.',
    'A sentence has such a title in one of four frames. Its time leaves out Emby, and the ranking of the rows that Emby returns.',
    `The load is the same searches from ${LOAD_CLIENTS} clients, on \`/call\` and \`/mcp\`.`,
    'Starts are timed from the spawn, to within 20 ms, and the fill includes the time that the simulator takes.',
    'Idle is a second after a start from the saved index. The four users all have different limits.',
  );
  printTable(
    ['Items', ...results.map(({ size }) => figure(size))],
    ROWS.map(([name, key, print, targets = {}]) => [
      name,
      ...results.map((result) => atMost(result[key], targets[result.size] ?? targets.any, print)),
    ]),
  );
}
