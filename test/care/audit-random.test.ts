import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';

useVirtualClock();

const TITLES = 120;
const CHECKS = [
  'duplicates',
  'missing_episodes',
  'unmatched',
  'missing_artwork',
  'missing_subtitles',
  'low_resolution',
];
const CHECKS_OF = {
  Movie: CHECKS.filter((check) => check !== 'missing_episodes'),
  Series: CHECKS,
};

/** A film, or a series of four episodes, with just these flaws. */
function seedsOf({ type, name, flaws }, at) {
  const has = (flaw) => flaws.includes(flaw);
  const title = {
    type,
    name,
    year: 1950 + (at % 70),
    providerIds: has('unmatched') ? {} : { Tmdb: String(at + 1) },
    lacksArtwork: has('missing_artwork'),
  };
  const sound = { subtitleLanguages: ['eng'] };
  const file = {
    subtitleLanguages: [has('missing_subtitles') ? 'fre' : 'eng'],
    picture: has('low_resolution') ? [720, 576] : [1280, 720],
  };
  const copies = (seed) => (has('duplicates') ? [seed, { ...seed }] : [seed]);
  if (type === 'Movie') return copies({ ...title, ...file });
  const episode = (number, more) => ({
    type: 'Episode',
    name: `Part ${number}`,
    series: name,
    season: 1,
    number,
    ...more,
  });
  const third = has('missing_episodes') ? [] : [episode(3, sound)];
  return [title, episode(1, sound), ...copies(episode(2, file)), ...third, episode(4, sound)];
}

test('flaws planted at random in films and series, over several pages, are each found and nothing else', async () => {
  const drawn = fc
    .constantFrom('Movie', 'Series')
    .chain((type) => fc.subarray(CHECKS_OF[type], { maxLength: 3 }).map((flaws) => ({ type, flaws })));
  const titles = fc.sample(drawn, { seed: 18, numRuns: TITLES }).map((each, at) => ({ ...each, name: `Title ${at}` }));
  const library = titles.flatMap(seedsOf);
  const { call } = await household({ toolsets: 'all', llm_max_items: 0 }, { simulator: { library } });
  for (const check of CHECKS) {
    const { items } = await call('audit_library', { check, limit: 200 });
    const found = new Set(items.map(({ title, series_name }) => series_name ?? title));
    const planted = titles.filter(({ flaws }) => flaws.includes(check)).map(({ name }) => name);
    expect(planted.length).toBeGreaterThan(5);
    expect([...found].sort(), check).toEqual(planted.sort());
  }
});
