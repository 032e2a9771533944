import { describe, expect, it } from 'vitest';
import { rpc } from '../../bench/rig/clients.ts';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';

useVirtualClock();

const house = sharedHousehold({ llm_max_items: 10 });

describe('browsing while a count takes three seconds', () => {
  async function browse(args) {
    const { faults } = house.emby;
    const exact = (await house.call('search_for_item', args)).total_number_of_items;
    faults.countMs = 3000;
    const began = performance.now();
    const chunk = await house.call('search_for_item', args);
    faults.countMs = 0;
    return { chunk, exact, waited: performance.now() - began >= 3000 };
  }

  it('gives the rows at once, and says that the total is a lower bound', async () => {
    const { chunk, exact, waited } = await browse({ item_types: 'Episode' });

    expect(exact).toBeGreaterThan(11);
    expect(waited).toBe(false);
    expect(chunk).toMatchObject({ chunk_size: 10, total_number_of_items: 11, more_chunks_available: true });
    expect(chunk.note).toContain('at least');
  });

  it.each([
    ['a list that fits in a chunk needs no count', { genre_name: 'Jazz' }, false],
    ['a call for the count waits for it', { item_types: 'Episode', limit: 1 }, true],
  ])('%s', async (_, args, waits) => {
    const { chunk, exact, waited } = await browse(args);

    expect([chunk.total_number_of_items, chunk.note, waited]).toEqual([exact, undefined, waits]);
  });
});

describe('a long playlist', () => {
  const LENGTH = 35;

  function addPlaylist(name) {
    const { emby } = house;
    const songs = ['Paper Comet', 'Amber Mile', 'Burrow Down'].map((song) => emby.item(song, 'Audio').id);
    const contains = Array.from({ length: LENGTH }, (_, at) => songs[at % songs.length]);
    const sharing = { ownerId: emby.users.admin.id, isPublic: false, levels: new Map() };
    const { id } = emby.addItem({ type: 'Playlist', name, contains, sharing });
    const wholeReads = () =>
      emby.requests.filter(({ path, query }) => path === `/Playlists/${id}/Items` && !query.Limit);
    return { playlist_id: id, contains, wholeReads };
  }

  const next = ({ search_id }) => house.call('retrieve_next_search_chunk', { search_id });

  it('is read whole once, and the entries of its last chunk can be edited', async () => {
    const { playlist_id, contains, wholeReads } = addPlaylist('Paged');
    const chunks = [await house.call('retrieve_playlist_items', { playlist_id })];
    while (chunks.at(-1).more_chunks_available) chunks.push(await next(chunks.at(-1)));
    const rows = chunks.flatMap(({ items }) => items);

    expect(rows.map((row) => [row.item_id, row.playlist_item_index])).toEqual(contains.map((id, at) => [id, `${at}`]));
    expect(wholeReads()).toHaveLength(1);
    const playlist_item_numbers = rows.at(-1).playlist_item_number;
    expect(await house.call('remove_items_from_playlist', { playlist_id, playlist_item_numbers })).toMatchObject({
      total_number_of_items: LENGTH - 1,
    });
  });

  it('is read again when it changes between chunks', async () => {
    const { playlist_id, contains } = addPlaylist('Edited');
    const first = await house.call('retrieve_playlist_items', { playlist_id });
    const playlist_item_numbers = first.items[0].playlist_item_number;
    await house.call('remove_items_from_playlist', { playlist_id, playlist_item_numbers });

    const second = await next(first);

    expect(second.total_number_of_items).toBe(LENGTH - 1);
    expect(second.items.map(({ item_id }) => item_id)).toEqual(contains.slice(11, 21));
  });

  it('is read a few times, not a hundred, by a batch of a hundred calls', async () => {
    const { playlist_id, wholeReads } = addPlaylist('Batched');
    const params = { name: 'retrieve_playlist_items', arguments: { playlist_id } };
    const body = `[${Array.from({ length: 100 }, (_, id) => rpc('tools/call', params, id))}]`;
    house.emby.faults.latencyMs = 50;

    const answers = await (await fetch(`${house.bridge.url}/mcp`, { method: 'POST', body })).json();

    expect(answers.map(({ result }) => JSON.parse(result.content[0].text).chunk_size)).toEqual(Array(100).fill(10));
    expect(wholeReads().length).toBeLessThan(15);
  });
});
