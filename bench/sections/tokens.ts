import { catalogueQueries } from '../rig/catalogue.ts';
import { restClient } from '../rig/clients.ts';
import { startProduct, succeeded } from '../rig/product.ts';
import { atMost, figure, median, printHeading, printParagraph, printTable } from '../rig/report.ts';
import { startSimulators } from '../rig/simulators.ts';
import { goAddOnSetUp, ourSetUp, tokensIn } from '../rig/tokens.ts';

const SERIES = ['Friends', 'Gilmore Girls', 'Game of Thrones', 'The Simpsons', 'Seinfeld'];
const LISTS = [
  ['films', 'Movie', 45],
  ['series', 'Series', 60],
  ['episodes of any series', 'Episode', 60],
  ['tracks', 'Audio', 60],
  ['albums', 'MusicAlbum', 60],
];

const definitionTokens = (tools) =>
  tokensIn(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));

async function definitionRows() {
  const simulators = await startSimulators();
  const bridge = await startProduct(simulators);
  const { list } = restClient(bridge.url);
  const [usual, voice, generated] = [await list(), await list('?toolsets=voice'), ourSetUp()];
  await bridge.stop();
  await simulators.ask('emby.dvr.addChannels', [{ name: 'Northern One', number: '1' }]);
  const withTuner = await startProduct(simulators);
  const withLiveTv = await restClient(withTuner.url).list();
  await withTuner.stop();
  await simulators.close();
  return [
    [`Definitions, default toolsets (${usual.length} tools)`, atMost(definitionTokens(usual), 2700)],
    [`Definitions, with \`live_tv\` (${withLiveTv.length} tools)`, atMost(definitionTokens(withLiveTv), 3100)],
    [`Definitions, \`voice\` (${voice.length} tools)`, atMost(definitionTokens(voice), 900)],
    [`Generated function specs (${generated.specs.length}) and prompt line`, atMost(generated.tokens, 800)],
  ];
}

async function resultRows({ bridge }) {
  const call = async (tool, args) => succeeded(await bridge.call(tool, args), tool);
  const rowTokens = (results) => median(results.flatMap(({ items }) => items).map(tokensIn));
  const searches = [];
  for (const { query } of catalogueQueries()) searches.push(await call('search_for_item', { title_or_album: query }));
  const episodeLists = await Promise.all(SERIES.map((series_id) => call('retrieve_episode_list', { series_id })));
  const rows = [
    ["The Go add-on's function specs and prompt line", figure(goAddOnSetUp().tokens)],
    ['Result of a title search, median', atMost(median(searches.map(tokensIn)), 300)],
    ['A row of an episode list, median', atMost(rowTokens(episodeLists), 45)],
  ];
  for (const [name, item_types, target] of LISTS) {
    const list = await call('search_for_item', { item_types, sort: 'title' });
    rows.push([`A row in a list of ${name}, median`, atMost(rowTokens([list]), target)]);
  }
  return rows;
}

/** Without the `catalogue`, only definitions are counted. */
export async function reportTokens(catalogue) {
  printHeading('Tokens');
  printParagraph(
    'Counted with o200k, on compact JSON. Definitions are the name, description and input schema that an administrator gets.',
    catalogue
      ? "Results come from the catalogue, searched with no type. It has no overviews and no dates for films, which would add to a search's first row and to each film."
      : 'Results are skipped: ../shared/catalogue is absent.',
  );
  printTable(['Measure', 'Tokens'], [...(await definitionRows()), ...(catalogue ? await resultRows(catalogue) : [])]);
}
