import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { startEmbySimulator } from '../../../emby-mcp/src/demo/emby/simulator.ts';
import { EmbyClient } from '../../../emby-mcp/src/emby/client.ts';
import { fixedToken } from '../../../emby-mcp/src/emby/credentials.ts';
import { EmbyFeed } from '../../../emby-mcp/src/emby/feed.ts';
import { EmbyTransport } from '../../../emby-mcp/src/emby/transport.ts';
import { readUser } from '../../../emby-mcp/src/emby/users.ts';
import { Deadline } from '../../../emby-mcp/src/runtime/deadline.ts';
import { createLogger } from '../../../emby-mcp/src/runtime/log.ts';
import { findTitles } from '../../../emby-mcp/src/search/find-titles.ts';
import { TitleIndex } from '../../../emby-mcp/src/search/sync/title-index.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 100_000, interval: 10 });
export const titles = (found) => found.items.map((item) => item.title);
export const film = (name, more = {}) => ({ type: 'Movie', name, officialRating: 'G', ...more });
export const never = (deadline) => deadline.race(new Promise(() => {}));
export const isPage = ({ query }) =>
  query.SortBy !== undefined && !query.MinDateLastSaved && query.IncludeItemTypes !== 'Playlist';

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'titles-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function startEmby(library?) {
  const emby = await startEmbySimulator({ library });
  onTestFinished(() => emby.close());
  return emby;
}

/** An index on a simulated Emby, with no socket unless `feed` is started. Users are named as in `emby.users`. */
export function startIndex(emby, dataDir?) {
  const logged = [];
  const log = createLogger({ level: 'info', secrets: [] }, { write: (line) => logged.push(JSON.parse(line)) });
  const transport = new EmbyTransport({ emby_server_url: emby.url, emby_verify_ssl: true, debug: {} }, log);
  const tokens = {};
  const clientOf = (who, deadline) => {
    tokens[who] ??= emby.issueToken(emby.users[who].id);
    return new EmbyClient(transport, fixedToken(tokens[who]), deadline, emby.users[who].id);
  };
  const viewerOf = (who) =>
    Deadline.run(5000, async (deadline) => {
      const client = clientOf(who, deadline);
      return { user: await readUser(client, client.userId), emby: client };
    });
  const feed = new EmbyFeed(transport, async (deadline) => clientOf('admin', deadline), log);
  const index = new TitleIndex({ dataDir, transport, feed, log });
  index.start();
  onTestFinished(async () => {
    feed.stop();
    await index.stop();
    await transport.close();
    expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
  });

  const findAs = (viewer, spoken, more = {}, ms = 8000) =>
    Deadline.run(ms, (deadline) =>
      findTitles(index, { ...viewer, emby: viewer.emby.until(deadline) }, { spoken, ...more }),
    );
  return {
    index,
    feed,
    transport,
    logged,
    tokens,
    viewerOf,
    findAs,
    find: async (who, spoken, more?) => findAs(await viewerOf(who), spoken, more),
    status: async (who) => index.status((await viewerOf(who)).user),
    /** What a subscription to additions does: it makes the index look for what it missed. */
    async refresh(who) {
      const viewer = await viewerOf(who);
      await Deadline.run(20_000, (deadline) => index.refresh({ ...viewer, emby: viewer.emby.until(deadline) }));
    },
    async fill(who) {
      const viewer = await viewerOf(who);
      index.follow(viewer);
      await eventually(() => expect(index.status(viewer.user).ready).toBe(true));
      return index.status(viewer.user).items;
    },
    /** Passes each request through `hook`, which may hold it, fail it or rewrite its target. */
    intercept(hook) {
      const send = transport.json.bind(transport);
      transport.json = (request, deadline) =>
        hook(
          decodeURIComponent(request.target),
          (target = request.target) => send({ ...request, target }, deadline),
          deadline,
          request,
        );
    },
  };
}
