const VOWELS = 'aeiouAEIOUW';
/** What it costs to hear one sound of a group as another; any other swap costs 1. Later groups override. */
const CONFUSIONS: readonly [cost: number, groups: string][] = [
  [0.85, 'ptkbdgfvThCj'],
  [0.7, 'ptkbdg fvTsS bvw lrw mnNl hfT'],
  [0.45, 'sS SCj Ck Ct mnN Td Tt Tf'],
  [0.35, `${VOWELS} yEi wUO lO lW rU`],
  [0.3, 'pb td kg fv gj CS'],
  [0.15, 'aeiou aA eE iE iI oO uU OW UW Wo Ae nN'],
];
/** What it costs to miss a sound or to add one; any other costs 1. */
const FAINT: readonly [cost: number, sounds: string][] = [
  [0.75, 'aiourl'],
  [0.5, 'wytd'],
  [0.35, 'eh'],
];

const ASCII = 128;
const SWAP_COSTS = new Float32Array(ASCII * ASCII).fill(1);
const GAP_COSTS = new Float32Array(ASCII).fill(1);
for (const [cost, groups] of CONFUSIONS) {
  for (const group of groups.split(' ')) {
    for (const a of group) for (const b of group) SWAP_COSTS[a.charCodeAt(0) * ASCII + b.charCodeAt(0)] = cost;
  }
}
for (const [cost, sounds] of FAINT) for (const sound of sounds) GAP_COSTS[sound.charCodeAt(0)] = cost;

const gapCost = (code: number): number => (code < ASCII ? (GAP_COSTS[code] ?? 1) : 1);

function swapCost(a: number, b: number): number {
  if (a === b) return 0;
  return a < ASCII && b < ASCII ? (SWAP_COSTS[a * ASCII + b] ?? 1) : 1;
}

/**
 * For each length, what it costs to hear that much of `heard` for `meant`, where easily confused sounds cost less than
 * a whole edit. `before` is the same for whatever was said before `meant`.
 */
export function soundDistances(meant: string, heard: string, before: readonly number[] = [0]): number[] {
  const row = [...before];
  for (let at = row.length - 1; at < heard.length; at++) row.push((row[at] ?? 0) + gapCost(heard.charCodeAt(at)));
  for (let place = 0; place < meant.length; place++) {
    const code = meant.charCodeAt(place);
    const gap = gapCost(code);
    let diagonal = row[0] ?? 0;
    let left = diagonal + gap;
    row[0] = left;
    for (let at = 0; at < heard.length; at++) {
      const other = heard.charCodeAt(at);
      const above = row[at + 1] ?? 0;
      left = Math.min(diagonal + swapCost(code, other), above + gap, left + gapCost(other));
      row[at + 1] = left;
      diagonal = above;
    }
  }
  return row;
}

export const soundDistance = (meant: string, heard: string): number => soundDistances(meant, heard)[heard.length] ?? 0;
