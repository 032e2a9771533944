import { rmSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { temporaryFolder } from '../test/support/program.ts';
import { hasShared } from '../test/support/shared.ts';
import { startCatalogue } from './rig/catalogue.ts';
import { figure, printHeading, printParagraph } from './rig/report.ts';
import { HALVES, SETS } from './rig/sentences/sets.ts';
import { INTERFACES } from './rig/sentences/speaker.ts';
import { startSimulators } from './rig/simulators.ts';
import { reportIdle } from './sections/idle.ts';
import { reportLatency } from './sections/latency.ts';
import { reportRequests } from './sections/requests.ts';
import { measureScale, reportScale } from './sections/scale.ts';
import { reportSearch } from './sections/search.ts';
import { reportSentences } from './sections/sentences.ts';
import { measureSpeed, reportSpeed } from './sections/speed.ts';
import { reportTokens } from './sections/tokens.ts';

const SECTIONS = ['search', 'tokens', 'requests', 'sentences', 'latency', 'idle', 'scale', 'speed'];
const USAGE = `Usage: npm run bench -- [${SECTIONS.join('] [')}] [--sizes 1000,100000] [--quick]
For sentences: [--set NAME] [--half NAME] [--only LANGUAGE-OR-KIND] [--via NAME] [--misses]`;
const SIZES = { scale: [10_000, 100_000, 1_000_000], speed: [10_000, 100_000] };
const QUICK_SIZES = [10_000];

function readCommandLine() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      sizes: { type: 'string' },
      quick: { type: 'boolean', default: false },
      set: { type: 'string', multiple: true, default: Object.keys(SETS) },
      half: { type: 'string' },
      only: { type: 'string', multiple: true, default: [] },
      via: { type: 'string', default: 'converse' },
      misses: { type: 'boolean', default: false },
    },
  });
  const unknown = positionals.find((name) => !SECTIONS.includes(name));
  if (unknown) throw new Error(`There is no section "${unknown}".`);
  const sizes = values.sizes?.split(',').map(Number) ?? (values.quick ? QUICK_SIZES : undefined);
  if (sizes?.some((size) => !Number.isInteger(size) || size < 1000 || size > 2_000_000))
    throw new Error('--sizes takes whole numbers from 1000 to 2000000, separated by commas.');
  for (const [flag, names] of Object.entries({ set: Object.keys(SETS), half: HALVES, via: Object.keys(INTERFACES) })) {
    if ([values[flag] ?? []].flat().some((name) => !names.includes(name)))
      throw new Error(`--${flag} takes one of ${names.join(', ')}.`);
  }
  return { ...values, sections: positionals.length > 0 ? positionals : SECTIONS, sizes, sets: values.set };
}

async function runOnCatalogue({ sections, quick }) {
  if (!sections.includes('search') && !sections.includes('tokens')) return;
  const catalogue = hasShared ? await startCatalogue() : undefined;
  if (sections.includes('search') && catalogue) await reportSearch(catalogue, { quick });
  else if (sections.includes('search')) {
    printHeading('Search');
    printParagraph('Skipped: ../shared/catalogue is absent.');
  }
  if (sections.includes('tokens')) await reportTokens(catalogue);
  await catalogue?.close();
}

/** A large library is slow to make and to index, so both sections use each one in turn. */
async function runOnGenerated({ sections, sizes, quick }) {
  const sizesOf = (section) => (sections.includes(section) ? (sizes ?? SIZES[section]) : []);
  const [scale, speed] = [[], []];
  for (const size of [...new Set([...sizesOf('scale'), ...sizesOf('speed')])].sort((a, b) => a - b)) {
    console.error(`Measuring ${figure(size)} items, ${figure(performance.now() / 1000)} s in`);
    const simulators = await startSimulators({ generated: size, commandDelayMs: 0, hasLiveTv: true });
    const run = { size, dataDir: temporaryFolder(), quick };
    try {
      if (sizesOf('scale').includes(size)) scale.push(await measureScale(simulators, run));
      if (sizesOf('speed').includes(size)) speed.push(await measureSpeed(simulators, run));
    } finally {
      await simulators.close();
      rmSync(run.dataDir, { recursive: true, force: true });
    }
  }
  if (scale.length > 0) reportScale(scale);
  if (speed.length > 0) reportSpeed(speed);
}

let choices;
try {
  choices = readCommandLine();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}

console.log('# emby-mcp benchmark');
printParagraph(
  `${cpus().length} × ${cpus()[0].model.trim()}, ${figure(totalmem() / 2 ** 30)} GiB, ${process.platform} ${process.arch}, Node ${process.versions.node}.`,
  'The built program runs against the simulated Emby and Home Assistant, on loopback. No real server is measured.',
  ...(choices.quick ? ['This is a quick run, with too few samples to quote.'] : []),
);
await runOnCatalogue(choices);
if (choices.sections.includes('requests')) await reportRequests();
if (choices.sections.includes('sentences')) await reportSentences(choices);
if (choices.sections.includes('latency')) await reportLatency(choices);
if (choices.sections.includes('idle')) await reportIdle();
await runOnGenerated(choices);
printParagraph(`The run took ${figure(performance.now() / 1000)} s.`);
