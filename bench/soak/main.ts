import { parseArgs } from 'node:util';
import { figure, printHeading, printParagraph, printTable } from '../rig/report.ts';
import { CLIENT_COUNT } from './clients.ts';
import { PROMISES } from './ledger.ts';
import { runSoak } from './soak.ts';

const MAX_SECONDS = 3600;

const seconds = Number(parseArgs({ options: { seconds: { type: 'string', default: '600' } } }).values.seconds);
if (!(seconds >= 1 && seconds <= MAX_SECONDS)) {
  console.error(`--seconds takes a number from 1 to ${MAX_SECONDS}.`);
  process.exit(2);
}

const elapsed = () => `${figure(performance.now() / 1000)} s`;
const onPhase = (name) => console.error(`${elapsed()}: ${name}`);
const { broken, counts, samples, slowestRecoveryMs } = await runSoak({ seconds, graceMs: 0, onPhase });

console.log('# emby-mcp soak');
printParagraph(
  `${CLIENT_COUNT} clients for ${elapsed()} on Node ${process.versions.node}, against the simulators on loopback.`,
);
printTable(
  ['Promise', 'Outcome'],
  Object.entries(PROMISES).map(([key, words]) => [words, broken[key] ? `**broken** (${broken[key].times}×)` : 'kept']),
);
printTable(
  ['Fault', 'Times', 'Until every client was served again, at worst'],
  Object.entries(slowestRecoveryMs).map(([name, ms]) => [name, counts[name], `${figure(ms / 1000, 1)} s`]),
);
printTable(
  ['Event', 'Times'],
  Object.keys(counts)
    .filter((event) => !(event in slowestRecoveryMs))
    .sort()
    .map((event) => [event, figure(counts[event])]),
);
printTable(
  ['After round', 'Live memory, MiB', 'RSS, MiB', 'Descriptors'],
  samples.map(({ live, rss, descriptors }, at) => [at + 1, figure(live, 1), figure(rss), descriptors]),
);
for (const [key, { examples }] of Object.entries(broken)) {
  printHeading(`Broken: ${PROMISES[key]}`);
  console.log(`\n${examples.map((example) => `- ${example}`).join('\n')}`);
}
process.exit(Object.keys(broken).length > 0 ? 1 : 0);
