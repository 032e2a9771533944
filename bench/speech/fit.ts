// Fits the WEIGHTS of search/scoring/evidence.ts, and prints them with what they would offer. It reads no held-out row.
import { ENGLISH } from '../../emby-mcp/src/language/languages.ts';
import { guessesAt } from '../../emby-mcp/src/playback/resolve/guesses.ts';
import { readIntents } from '../../emby-mcp/src/playback/resolve/intent.ts';
import { logOddsOf, WEIGHTS } from '../../emby-mcp/src/search/scoring/evidence.ts';
import { Phrase } from '../../emby-mcp/src/search/scoring/phrase.ts';
import { FORM_WEIGHTS, nameKey, titleForms } from '../../emby-mcp/src/search/scoring/title-forms.ts';
import { evidenceUnder, gatherSoundAlikes } from '../../emby-mcp/src/search/sound-alikes.ts';
import { kindsOf, loadCatalogue, readLines } from '../../test/search/scoring/catalogue.ts';
import { SETS } from '../rig/sentences/sets.ts';

/** How often a title is asked for that the library lacks, beside one that it has. */
const ABSENT_WEIGHT = 0.25;
const MAX_CANDIDATES = 15;
const STEPS = 400;
const KEYS = Object.keys(WEIGHTS);

const { items, table, sizes } = loadCatalogue();
const isNamed = (candidate, title) =>
  titleForms(title).some(
    ({ phrase, kind }) => FORM_WEIGHTS[kind] > FORM_WEIGHTS.subtitle && phrase.key === nameKey(candidate.title),
  ) || candidate.title === title;

const spokenRows = ['tuning', 'fitting']
  .flatMap((name) => readLines(new URL(`${name}.jsonl`, import.meta.url)))
  .map(({ transcript, area, kind, meant }) => ({
    say: transcript,
    area,
    title: kind === 'episode-number' ? meant.series : meant.title,
  }));
const typedRows = SETS['hard-titles']
  .rows()
  .filter(({ half, kind }) => half === 'tuning' && ['asr', 'typo', 'sound-alike'].includes(kind))
  .map(({ say, area, expect }) => ({ say, area, title: Object.values(expect.plays[0])[0][0] }));

/** For each name that the sentence may hold, the likeliest way for it to do so. */
function candidatesFor({ say, area, title }) {
  const intents = readIntents(say, ENGLISH, {}, {}).filter(({ said }) => /^(lounge|kitchen)$/i.test(said.room ?? area));
  const mediumAt = () => (area === 'Kitchen' ? 'audio' : undefined);
  const guesses = guessesAt(intents, { language: ENGLISH, isOverheard: true, mediumAt, sizes });
  const titles = gatherSoundAlikes(guesses, (alike, types) =>
    table.alike(alike, { kinds: kindsOf(types) }).map(({ id }) => ({ ...items[id], id })),
  );
  const ways = titles.flatMap((candidate) =>
    guesses
      .flatMap((guess) => evidenceUnder(guess, candidate))
      .map((way) => ({
        ...way,
        title: candidate.title,
        isSpeltRight: Phrase.of(say).key.includes(nameKey(candidate.title)),
        isMeant: isNamed(candidate, title),
      })),
  );
  const byName = new Map(ways.sort((a, b) => logOddsOf(a) - logOddsOf(b)).map((way) => [way.name, way]));
  return [...byName.values()].sort((a, b) => logOddsOf(b) - logOddsOf(a)).slice(0, MAX_CANDIDATES);
}

const isExact = ({ measures, isSpeltRight }) => measures.soundCost === 0 && isSpeltRight;

/** Each sentence is tried with its title in the library, and without. An exact title needs no weighing. */
const cases = [...spokenRows, ...typedRows]
  .flatMap((row) => {
    const ways = candidatesFor(row);
    return [
      { row, ways, weight: 1 },
      { row, ways: ways.filter(({ isMeant }) => !isMeant), weight: ABSENT_WEIGHT },
    ];
  })
  .filter(({ ways }) => !ways.some(isExact));

function chancesIn(ways) {
  const odds = ways.map((way) => Math.exp(logOddsOf(way)));
  const total = odds.reduce((sum, each) => sum + each, 1);
  return odds.map((each) => each / total);
}

// Gradient ascent on the likelihood of the right answers, with momentum and a step size for each weight (Adam).
const [means, squares] = [KEYS.map(() => 0), KEYS.map(() => 0)];
for (let step = 1; step <= STEPS; step++) {
  const slopes = KEYS.map(() => 0);
  for (const { ways, weight } of cases) {
    const meant = ways.findIndex(({ isMeant }) => isMeant);
    for (const [at, chance] of chancesIn(ways).entries())
      for (const [place, key] of KEYS.entries())
        slopes[place] += weight * (Number(at === meant) - chance) * ways[at].measures[key];
  }
  for (const [place, key] of KEYS.entries()) {
    means[place] += 0.1 * (slopes[place] - means[place]);
    squares[place] += 0.01 * (slopes[place] ** 2 - squares[place]);
    WEIGHTS[key] += (0.1 * (1 - step / STEPS) * means[place]) / Math.sqrt(squares[place] / (1 - 0.99 ** step) + 1e-9);
  }
}

console.table(Object.fromEntries(KEYS.map((key) => [key, Number(WEIGHTS[key].toFixed(2))])));
const share = (some, test) => `${((100 * some.filter(test).length) / some.length).toFixed(1)}%`;
const [present, absent] = [1, ABSENT_WEIGHT].map((weight) => cases.filter((each) => each.weight === weight));
const reaches =
  (least, isRight) =>
  ({ ways }) =>
    chancesIn(ways).some((chance, at) => chance >= least && ways[at].isMeant === isRight);
console.table(
  [0, 0.05, 0.1, 0.15, 0.25, 0.5, 0.9, 0.95, 0.98].map((least) => ({
    'At this chance': least,
    [`Right, of ${present.length} misheard`]: share(present, reaches(least, true)),
    Wrong: share(present, reaches(least, false)),
    [`Any, of ${absent.length} absent`]: share(absent, reaches(least, false)),
  })),
);
if (process.argv.includes('--misses'))
  for (const { row, ways } of present.filter((each) => !reaches(0.1, true)(each)))
    console.log(`${row.say} | ${row.title} | ${ways[0]?.title} | ${ways.findIndex(({ isMeant }) => isMeant)}`);
