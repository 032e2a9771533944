import { describe, expect, onTestFinished, test } from 'vitest';
import { sentenceWithoutPaths } from '../../emby-mcp/src/emby/without-paths.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const house = sharedHousehold(({ emby }) => {
  emby.addTask('Check for application updates', 'SystemUpdateTask');
  emby.addTask('Delete watched episodes');
  return { toolsets: 'all' };
});
const ids = (...names) => names.map((name) => house.emby.item(name).id);
const sent = (path, { emby } = house) => emby.requests.filter((each) => each.method === 'POST' && each.path === path);

describe('collections', () => {
  test('one is created, edited, renamed and, once confirmed, deleted without its media', async () => {
    const item_ids = ids('Orbit of Glass', 'Clockwork Tide');
    const { collection_id } = await house.call('create_collection', { collection_name: 'Space', item_ids });
    const edit = (tool, args) => house.call(tool, { collection_id, ...args });
    expect(await edit('add_items_to_collection', { item_ids: ids('Quiet Engines', 'Clockwork Tide') })).toMatchObject({
      added: 1,
      total_number_of_items: 3,
    });
    expect(await edit('remove_items_from_collection', { item_ids })).toMatchObject({ removed: 2 });
    expect((await edit('rename_collection', { new_name: 'Engines' })).success).toBe(true);
    const { plan, confirm_token } = await edit('delete_collection');
    expect(plan).toContain('"Engines" (items: 1)');
    expect(house.emby.item('Engines').members.map(({ name }) => name)).toEqual(['Quiet Engines']);
    expect(await edit('delete_collection', { confirm_token })).toMatchObject({ deleted: true });
    expect(() => house.emby.item('Engines')).toThrow();
    expect(house.emby.deletedMedia).toEqual([]);
  });

  test('a name in use, a film in place of a collection and a lost write are reported', async () => {
    const item_ids = ids('Quiet Engines');
    const duplicate = await house.call('create_collection', { collection_name: 'starfall saga', item_ids });
    expect(duplicate.error).toBe('bad_argument');
    expect((await house.call('delete_collection', { collection_id: item_ids[0] })).error).toBe('not_found');
    house.emby.faults.loseNextWrite = true;
    const lost = await house.call('add_items_to_collection', { collection_id: 'Starfall Saga', item_ids });
    expect(lost.error).toBe('unconfirmed');
  });
});

describe('scans and tasks', () => {
  const scan = async () => (await house.call('retrieve_task_list')).find(({ name }) => name === 'Scan media library');

  test('a scan answers once it has started', async () => {
    expect(await house.call('scan_library', { library: 'All' })).toMatchObject({ success: true, status: 'started' });
    expect(sent('/Library/Refresh')).toHaveLength(1);
    await until(async () => !(await scan()).running);
    expect(await scan()).toMatchObject({ last_result: 'Completed' });
  });

  test('a caller who asks for progress gets it until the scan ends', async () => {
    const mcp = await mcpOverHttp(`${house.bridge.url}/mcp`);
    onTestFinished(mcp.close);
    const seen = [];
    const onprogress = ({ progress }) => seen.push(progress);
    const { content } = await mcp.client.callTool({ name: 'scan_library', arguments: {} }, undefined, { onprogress });
    expect(JSON.parse(content[0].text)).toMatchObject({ success: true, status: 'finished' });
    expect(seen.length).toBeGreaterThan(0);
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
  });

  test('one library is scanned, and one item refreshed', async () => {
    const { library } = await house.call('scan_library', { library: 'films' });
    expect(sent(`/Items/${ids(library)}/Refresh`)[0].query).toMatchObject({ Recursive: 'true' });
    const [item_id] = ids('Café Zéphyr');
    expect(await house.call('refresh_item', { item_id })).toMatchObject({ status: 'started', title: 'Café Zéphyr' });
    expect(sent(`/Items/${item_id}/Refresh`)).toHaveLength(1);
  });

  test('a task runs by its exact name, unless it may restart Emby or delete media', async () => {
    const run = (task_id) => house.call('run_task', { task_id });
    const { task_id } = await run('cache file cleanup');
    expect(sent(`/ScheduledTasks/Running/${task_id}`)).toHaveLength(1);
    expect((await run('cache')).message).toContain('Rotate log file');
    expect((await run('Check for application updates')).message).toContain('allow_lifecycle');
    expect((await run('Delete watched episodes')).message).toContain('may delete media');
  });
});

describe('activity and diagnostics', () => {
  test('activity names no path, and nothing hidden from an administrator with limits', async () => {
    house.emby.players.lounge.play(ids('Midnight Abattoir'));
    house.emby.logActivity('subtitles.failed', 'No subtitles for Quiet Engines at /media/My Films/a b.mkv');
    const [latest, playback] = await house.call('retrieve_activity_log', { limit: 2, hours: 1 });
    expect(latest.text).toBe('No subtitles for Quiet Engines at [path]');
    expect(playback).toMatchObject({ type: 'playback.start', text: expect.stringContaining('Midnight Abattoir') });

    const limited = house.bridge.as(house.emby.addUser('Gran', { IsAdministrator: true, MaxParentalRating: 5 }));
    const text = JSON.stringify(await limited.call('retrieve_activity_log'));
    expect(text).toContain('Gran has signed in');
    expect(text).not.toMatch(/Abattoir|Engines/);
    expect((await limited.call('refresh_item', { item_id: ids('Quiet Engines')[0] })).error).toBe('not_found');
  });

  test.each([
    ['Failed: D:\\Films\\a.mkv', 'Failed: [path]'],
    ['Failed ("\\\\nas\\films\\a.mkv")', 'Failed ("[path]'],
    ['Called https://example.invalid/hook/secret', 'Called [path]'],
    ['Playing AC/DC / Either/Or', 'Playing AC/DC / Either/Or'],
  ])('%s is shown as %s', (text, shown) => {
    expect(sentenceWithoutPaths(text)).toBe(shown);
  });

  test('diagnostics list failed calls without their words', async () => {
    await house.call('retrieve_playlist_items', { playlist_id: 'Secret Diary' });
    const { failed_calls } = await house.call('retrieve_diagnostics');
    expect(failed_calls[0]).toMatchObject({ operation: 'retrieve_playlist_items', status: 404 });
    expect(JSON.stringify(failed_calls)).not.toContain('Diary');
  });

  test('an ordinary user is refused even the tools that only read', async () => {
    const adult = house.bridge.as(house.emby.users.adult);
    for (const tool of ['retrieve_diagnostics', 'retrieve_activity_log', 'retrieve_task_list', 'scan_library']) {
      expect((await adult.call(tool)).message).toContain('administrator');
    }
  });
});

test('a restart needs allow_lifecycle and a confirmation of who is interrupted', async () => {
  expect((await house.call('restart_server')).message).toContain('allow_lifecycle');
  const allowed = await household({ toolsets: 'admin', allow_lifecycle: true });
  const restart = (confirm_token) => allowed.call('restart_server', { confirm_token });
  const idle = await restart();
  allowed.emby.players.lounge.play([allowed.emby.item('Café Zéphyr').id]);
  const busy = await restart(idle.confirm_token);
  expect(busy.plan).toContain('playing now: 1');
  expect(sent('/System/Restart', allowed)).toEqual([]);
  expect((await restart(busy.confirm_token)).status).toBe('restarting');
  expect(sent('/System/Restart', allowed)).toHaveLength(1);
});
