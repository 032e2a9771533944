import { hasShared } from '../../test/support/shared.ts';
import { atLeast, atMost, figure, percent, printHeading, printParagraph, printTable } from '../rig/report.ts';
import { startHouse } from '../rig/sentences/house.ts';
import { SETS } from '../rig/sentences/sets.ts';
import { INTERFACES, sayRow } from '../rig/sentences/speaker.ts';

const QUICK_STRIDE = 8;

function lineOf(name, results, target = {}) {
  const share = (...outcomes) => results.filter(({ outcome }) => outcomes.includes(outcome)).length / results.length;
  return [
    name,
    figure(results.length),
    atLeast(share('right'), target.right, percent),
    atLeast(share('right', 'asked'), target.asked, percent),
    atMost(share('wrong'), target.wrong, percent),
  ];
}

function printResults({ title, by, targets = {} }, results, { half, size, misses }) {
  const linesBy = (field) =>
    [...new Set(results.map(({ row }) => row[field]))].sort().map((value) =>
      lineOf(
        value,
        results.filter(({ row }) => row[field] === value),
        targets[value] ?? (field === 'kind' ? targets.eachKind : undefined),
      ),
    );
  printTable(
    [`${title}${half ? `, ${half}` : ''}: ${figure(size)} titles`, 'Rows', 'At once', 'With one question', 'Wrong'],
    [lineOf('All', results, targets.all), ...by.flatMap(linesBy)],
  );
  if (!misses) return;
  console.log();
  for (const { row, outcome, happened } of results.filter(({ outcome }) => outcome !== 'right')) {
    const said = [...(row.before ?? []), row.say].map((text) => `"${text}"`).join(', ');
    console.log(
      `- ${outcome}, ${row.language}, ${row.area}: ${said} → ${happened}; wanted ${JSON.stringify(row.expect)}`,
    );
  }
}

export async function reportSentences({ sets, half: onlyHalf, only, via, misses, quick }) {
  printHeading('Sentences');
  if (!hasShared) return printParagraph('Skipped: ../shared is absent.');
  printParagraph(
    `Whole sentences, with no type, through \`${via}\`, judged by what the simulated players then do.`,
    'A question is answered once, with yes, no, an ordinal or a room. Where a sentence leaves the choice open, that',
    'counts as right at once. Wrong means that a player did something else. The rest did nothing.',
  );
  for (const set of sets.map((name) => SETS[name])) {
    const rows = set
      .rows()
      .map((row) => ({ language: 'en', ...row }))
      .filter((row) => !onlyHalf || (row.half ?? 'tuning') === onlyHalf)
      .filter((row) => only.every((value) => set.by.some((field) => row[field] === value)))
      .filter((_, at) => !quick || at % QUICK_STRIDE === 0);
    if (rows.length === 0) continue;
    const house = await startHouse(set.library());
    try {
      for (const half of new Set(rows.map((row) => row.half))) {
        const results = [];
        for (const row of rows) if (row.half === half) results.push(await sayRow(row, house, INTERFACES[via]));
        // Whoever reads a held-out row can tune to it, so those are listed only when asked for by name.
        printResults(set, results, { half, size: house.size, misses: misses && (half !== 'held-out' || onlyHalf) });
      }
    } finally {
      await house.close();
    }
  }
}
