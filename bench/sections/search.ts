import { request } from 'undici';
import { judge, loadCatalogue } from '../../test/search/scoring/catalogue.ts';
import { removedTitles } from '../../test/search/scoring/removed-titles.ts';
import { querySets } from '../rig/catalogue.ts';
import { restClient } from '../rig/clients.ts';
import { succeeded } from '../rig/product.ts';
import { atLeast, atMost, figure, percent, printHeading, printParagraph, printTable } from '../rig/report.ts';

const TARGETS = { right: 0.95, rightInEachKind: 0.85, confident: 0.85, confidentAndWrong: 0.01 };
const ALL_TYPES = 'Movie,Series,Episode,Audio,MusicAlbum,MusicArtist';
const QUICK_STRIDE = 8;
/** The matcher was tuned on another seed. */
const REMOVED = { seed: 2027, perType: 1000 };

const ranking = (first, confident) => ({ matches: first ? [{ candidate: first }] : [], confident });

function ourSearch(bridge) {
  const { call } = restClient(bridge.url);
  return async (words, type) => {
    const found = await call('search_for_item', { title_or_album: words, item_types: type });
    const [first] = succeeded(found, `Searching for "${words}"`).items;
    return ranking(first && { ...first, id: first.item_id }, found.confident);
  };
}

function embySearch({ url, apiKey, users }) {
  return async (words, type = ALL_TYPES) => {
    const query = { SearchTerm: words, IncludeItemTypes: type, Recursive: true, Limit: 1, api_key: apiKey };
    const { body } = await request(`${url}/emby/Users/${users.admin.id}/Items`, { query });
    const [first] = (await body.json()).Items;
    return ranking(first && { id: first.Id, title: first.Name, type: first.Type }, first !== undefined);
  };
}

async function answerAll(queries, { search, hinted }) {
  const verdicts = [];
  for (const query of queries)
    verdicts.push({ kind: query.kind, ...judge(query, await search(query.query, hinted ? query.type : undefined)) });
  return verdicts;
}

const shareOf = (verdicts, test) => verdicts.filter(test).length / verdicts.length;

function measuresOf(queries) {
  const ofKind = (kind) => (verdicts) => verdicts.filter((verdict) => verdict.kind === kind);
  const isRight = ({ right }) => right;
  const kinds = [...new Set(queries.map(({ kind }) => kind))].sort();
  return [
    { name: 'Right', target: TARGETS.right, test: isRight },
    {
      name: 'Present titles, confident and right',
      target: TARGETS.confident,
      among: (verdicts) => verdicts.filter(({ present }) => present),
      test: ({ right, confident }) => right && confident,
    },
    {
      name: 'Confident and wrong',
      target: TARGETS.confidentAndWrong,
      compare: atMost,
      test: ({ right, confident }) => confident && !right,
    },
    ...(kinds.length > 1 ? kinds : []).map((kind) => ({
      name: `Right: ${kind} (${ofKind(kind)(queries).length})`,
      target: TARGETS.rightInEachKind,
      among: ofKind(kind),
      test: isRight,
    })),
  ];
}

function reportRemoved(quick) {
  const { items, search } = loadCatalogue();
  const removed = removedTitles(items, { ...REMOVED, perType: REMOVED.perType / (quick ? QUICK_STRIDE : 1) });
  const confident = (hinted) =>
    shareOf(removed, ({ query, type, accept }) => search(query, hinted ? type : undefined, accept).confident);
  printParagraph(
    'Random titles, as many of each type, are asked for by their exact names, each in a library without it, its',
    'namesakes or its contents. This runs the matcher alone, not through `/call`.',
  );
  printTable(
    [`Removed titles: ${figure(removed.length)} queries`, 'Ours, type given', 'Ours, no type'],
    [
      [
        'Confident and wrong',
        ...[true, false].map((hinted) => atMost(confident(hinted), TARGETS.confidentAndWrong, percent)),
      ],
    ],
  );
}

export async function reportSearch({ emby, bridge, items }, { quick }) {
  const ways = [
    { name: 'Ours, type given', search: ourSearch(bridge), hinted: true, hasTargets: true },
    { name: 'Ours, no type', search: ourSearch(bridge) },
    { name: 'Emby-like, type given', search: embySearch(emby), hinted: true },
    { name: 'Emby-like, no type', search: embySearch(emby) },
  ];
  printHeading('Search');
  printParagraph(
    `\`search_for_item\` through \`/call\`, on ${figure(items)} indexed titles; the queries are model-labelled.`,
    'Right means that the first row is an accepted one or, for an absent title, that the answer is not confident.',
    'Labels cover only the given type, so without it a namesake of another type counts as wrong.',
    "The baseline is the simulator's word-prefix search, where any row at all counts as confident.",
  );
  for (const [setName, all] of querySets()) {
    const queries = quick ? all.filter((_, at) => at % QUICK_STRIDE === 0) : all;
    const answers = await Promise.all(ways.map((way) => answerAll(queries, way)));
    printTable(
      [`${setName}: ${queries.length} queries`, ...ways.map(({ name }) => name)],
      measuresOf(queries).map(({ name, target, test, among = (verdicts) => verdicts, compare = atLeast }) => [
        name,
        ...ways.map(({ hasTargets }, at) =>
          compare(shareOf(among(answers[at]), test), hasTargets ? target : undefined, percent),
        ),
      ]),
    );
  }
  reportRemoved(quick);
}
