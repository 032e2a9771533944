export function percentile(values, share) {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export const median = (values) => percentile(values, 0.5);

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const figure = (value, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** A way of printing a figure, such as `unit(' ms', 1)`. */
export const unit =
  (suffix, digits = 0) =>
  (value) =>
    `${figure(value, digits)}${suffix}`;

export const percent = (share) => `${figure(share * 100, 1)}%`;

const verdict = (value, sign, target, isMet, print) =>
  `${print(value)} (${sign} ${print(target).replace(/\.0+(?!\d)/, '')}: ${isMet ? 'met' : '**missed**'})`;

/** A figure with its target and whether it is met; just the figure where there is no target. */
export const atMost = (value, target, print = figure) =>
  target === undefined ? print(value) : verdict(value, '≤', target, value <= target, print);

export const atLeast = (value, target, print = figure) =>
  target === undefined ? print(value) : verdict(value, '≥', target, value >= target, print);

export const printHeading = (text) => console.log(`\n## ${text}`);

export const printParagraph = (...sentences) => console.log(`\n${sentences.join(' ')}`);

export function printTable(head, rows) {
  console.log(`\n${[head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** How many milliseconds `work` takes. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds on a clock that all processes share. */
export const sharedNow = () => Number(process.hrtime.bigint()) / 1e6;
