import { expect, it, onTestFinished } from 'vitest';
import { signedIn, startBridge } from '../../support/bridge.ts';
import { household } from '../../support/household.ts';
import { film, isPage, startEmby, temporaryFolder } from './household.ts';

const LIBRARY = [
  film('Paper Dragon'),
  film('Dragon Marmalade', { officialRating: 'PG' }),
  film('Crimson Dragon Ledger', { officialRating: 'R' }),
];

async function search(client, words) {
  const result = await client.call('search_for_item', { title_or_album: words });
  return { ...result, titles: result.items.map(({ title }) => title).sort() };
}

const indexOf = async (client) => (await client.call('retrieve_server_status')).index;

async function bridgeTo(options) {
  const bridge = await startBridge({ rate_limit_per_minute: 0, ...options });
  onTestFinished(() => bridge.stop());
  return bridge;
}

it('shows a child neither a hidden title nor its count after an administrator has searched for it', async () => {
  const { emby, bridge } = await household({}, { simulator: { library: LIBRARY } });
  expect(await search(bridge, 'crimson dragon ledger')).toMatchObject({ confident: true });
  expect(await search(bridge, 'dragon')).toMatchObject({ total_number_of_items: 3 });

  const child = bridge.as(emby.users.child);
  for (const words of ['crimson dragon ledger', 'crimsen dragon leger', 'ledger']) {
    const found = await search(child, words);
    expect(JSON.stringify(found)).not.toContain('Ledger');
    expect(found.confident).toBe(false);
  }
  expect(await search(child, 'dragon')).toMatchObject({ total_number_of_items: 2 });
  await child.indexed();
  expect(await indexOf(child)).toEqual({ ready: true, items: 2 });
});

it("follows a change to a child's limits at the very next search, in both directions", async () => {
  const { emby, bridge } = await household({}, { simulator: { library: LIBRARY } });
  const child = bridge.as(emby.users.child);
  await child.indexed();
  expect((await search(child, 'dragon')).titles).toEqual(['Dragon Marmalade', 'Paper Dragon']);

  emby.setPolicy(emby.users.child.id, { MaxParentalRating: 1 });
  expect(await search(child, 'dragon')).toMatchObject({ titles: ['Paper Dragon'], total_number_of_items: 1 });
  expect(JSON.stringify(await search(child, 'dragon marmalade'))).not.toContain('Marmalade');

  emby.setPolicy(emby.users.child.id, { MaxParentalRating: 9 });
  expect((await search(child, 'crimson dragon ledger')).titles).toContain('Crimson Dragon Ledger');
});

it('hides nothing from an adult when a child filled the index, with no stored credentials', async () => {
  const emby = await startEmby(LIBRARY);
  const bridge = await bridgeTo({ emby_server_url: emby.url, restrict_to_localhost: false });
  const [child, adult] = [bridge.as(emby.users.child), bridge.as(emby.users.adult)];
  await child.indexed();
  expect((await search(adult, 'crimson dragon ledger')).titles).toEqual(['Crimson Dragon Ledger']);
  await adult.indexed();
  expect(await search(adult, 'crimsen dragon ledger')).toMatchObject({ confident: true });
  expect([(await indexOf(adult)).items, (await indexOf(child)).items]).toEqual([3, 2]);
});

it('does not scan Emby again after a restart', async () => {
  const emby = await startEmby(LIBRARY);
  const options = { ...signedIn(emby), data_dir: await temporaryFolder() };
  const first = await bridgeTo(options);
  await first.indexed();
  expect(emby.requests.some(isPage)).toBe(true);
  await first.stop();

  emby.requests.length = 0;
  const second = await bridgeTo(options);
  expect(await search(second, 'crimsen dragon ledger')).toMatchObject({ confident: true });
  expect(await indexOf(second)).toEqual({ ready: true, items: 3 });
  expect(emby.requests.filter(isPage)).toEqual([]);
});
