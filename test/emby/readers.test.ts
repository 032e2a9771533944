import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loginReader } from '../../emby-mcp/src/emby/credentials.ts';
import { itemReader } from '../../emby-mcp/src/emby/item.ts';
import { itemRowsReader } from '../../emby-mcp/src/emby/item-queries.ts';
import { serverInfoReader } from '../../emby-mcp/src/emby/server-info.ts';
import { devicesReader, sessionsReader } from '../../emby-mcp/src/emby/sessions.ts';
import { noticeReader } from '../../emby-mcp/src/emby/socket.ts';
import { userReader } from '../../emby-mcp/src/emby/users.ts';
import { fromCalendarDay, fromDate } from '../../emby-mcp/src/emby/wire.ts';
import { hasShared, needsShared, sharedPath } from '../support/shared.ts';

const recorded = (name) => JSON.parse(readFileSync(sharedPath(`emby/recorded/${name}.json`), 'utf8'));
const items = (name) => itemRowsReader.parse(recorded(name)).items;

describe.skipIf(!hasShared)(needsShared('answers recorded from a real Emby'), () => {
  test('a login', () => {
    const login = recorded('authenticate-by-name');
    expect(loginReader.parse(login)).toEqual({ token: login.AccessToken, userId: login.User.Id });
    expect(userReader.parse(login.User)).toMatchObject({
      isAdministrator: false,
      mayControlOthers: false,
      mayControlSharedDevices: true,
      mayShare: false,
      limits: '',
    });
  });

  test('the server and its libraries', () => {
    expect(serverInfoReader.parse(recorded('system-info-public')).version).toBe('4.9.5.0');
    expect(items('views').map(({ id, collectionType }) => [id, collectionType])).toEqual([
      ['3', 'movies'],
      ['7', 'music'],
      ['5', 'tvshows'],
    ]);
  });

  test('a film, with and without fields', () => {
    expect(items('items-default-fields')[0]).toMatchObject({
      id: '18',
      runTimeMs: 2000,
      year: undefined,
      genres: [],
      played: false,
    });
    expect(items('items-scalar-fields')[0]).toMatchObject({
      premiereDate: '2024-01-02',
      year: 2024,
      communityRating: 7.5,
    });
    expect(items('items-list-fields')[0]).toMatchObject({
      genres: ['Drama', 'Science Fiction'],
      people: [
        { id: '19', job: 'Actor' },
        { id: '20', job: 'Director' },
      ],
    });
  });

  test('seasons and episodes', () => {
    expect(items('seasons').map(({ number, unplayedCount }) => [number, unplayedCount])).toEqual([
      [1, 2],
      [2, 1],
    ]);
    expect(items('episodes-played')[2]).toMatchObject({ parentNumber: 2, number: 1, seasonId: '14', played: true });
  });

  test('a playing session, without its file paths', () => {
    const [session] = sessionsReader.parse(recorded('sessions-playing'));
    expect(session).toMatchObject({
      isControllable: false,
      volume: 100,
      playback: { positionMs: 120_000, isPaused: true, subtitleIndex: -1 },
    });
    expect(session.playback.item.streams.map(({ kind, index }) => [kind, index])).toEqual([
      ['Video', 0],
      ['Audio', 1],
      ['Subtitle', 2],
    ]);
    expect(session.playback.item.chapters.map(({ startMs }) => startMs)).toEqual([0, 300_000]);
    expect(JSON.stringify(session)).not.toContain('/media/');
  });

  test('devices join sessions by the reported id', () => {
    const sessions = sessionsReader.parse(recorded('sessions-api-key'));
    const devices = devicesReader.parse(recorded('devices-excerpt')).items;
    expect(sessions[0].userId).toBeUndefined();
    expect(
      devices.filter((device) => sessions.some(({ deviceId }) => deviceId === device.deviceId)).length,
    ).toBeGreaterThan(2);
  });

  test('a socket frame', () => {
    expect(noticeReader.parse(recorded('ws-user-data-changed'))).toMatchObject({ kind: 'watchState', itemIds: ['28'] });
  });
});

describe('dates', () => {
  test('a premiere date is the same day from every time zone', () => {
    const day = fc
      .date({ min: new Date('1890-01-01'), max: new Date('2090-01-01'), noInvalidDate: true })
      .map((date) => date.toISOString().slice(0, 10));
    fc.assert(
      fc.property(day, fc.integer({ min: -40, max: 52 }), (wanted, quarterHours) => {
        const sent = new Date(Date.parse(wanted) - quarterHours * 900_000).toISOString().replace('Z', '0000Z');
        expect(fromCalendarDay(sent)).toBe(wanted);
      }),
      { seed: 1 },
    );
  });

  test('one without a zone is UTC, and year 1 is none', () => {
    expect(fromDate('2026-09-08T21:56:32.0000000')).toBe(Date.UTC(2026, 8, 8, 21, 56, 32));
    expect(fromDate('0001-01-01T00:00:00.0000000Z')).toBeUndefined();
  });
});

test('an odd value in one field never costs the row', () => {
  const field = fc.constantFrom(
    'Name',
    'ProductionYear',
    'PremiereDate',
    'Artists',
    'People',
    'UserData',
    'MediaStreams',
    'Chapters',
  );
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => itemReader.parse({ Id: '7', [name]: value }).id === '7'),
    { seed: 2 },
  );
});
