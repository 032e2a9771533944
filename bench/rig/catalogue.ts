import { readdirSync } from 'node:fs';
import { readLines } from '../../test/search/scoring/catalogue.ts';
import { sharedPath } from '../../test/support/shared.ts';
import { indexed, startProduct } from './product.ts';
import { startSimulators } from './simulators.ts';

const OWN_QUERIES = new URL('../queries/', import.meta.url);

export const catalogueQueries = () => readLines(sharedPath('catalogue/queries.jsonl'));

/** Each set of labelled queries, by name. */
export const querySets = () => [
  ['catalogue', catalogueQueries()],
  ...readdirSync(OWN_QUERIES)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => [name, readLines(new URL(name, OWN_QUERIES))]),
];

/** The program in front of an Emby that holds the catalogue of real titles, with its index filled. */
export async function startCatalogue() {
  const simulators = await startSimulators({ catalogue: sharedPath('catalogue') });
  const bridge = await startProduct(simulators);
  const close = () => bridge.stop().then(simulators.close);
  const items = await indexed(bridge);
  return { emby: simulators.emby, bridge, items, close };
}
