import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Viewer } from '../access/caller.ts';
import type { Credential } from '../emby/credentials.ts';
import type { Item } from '../emby/item.ts';
import { listRelated } from '../emby/lists.ts';
import { Deadline } from '../runtime/deadline.ts';
import { handlesOf } from './playlist-entries.ts';
import type { Window } from './search.ts';

const READ_LIMIT_MS = 30_000;
/** A long playlist is several megabytes. */
const WHOLE_READS_AT_ONCE = 2;
const MAX_HANDLES_KEPT = 100_000;

/** What only a read of the whole playlist can tell. It holds no titles. */
interface PlaylistOutline {
  readonly handles: readonly string[];
  /** As Emby gave it, which need not be the number of entries. */
  readonly count: number;
}

interface WholePlaylist extends PlaylistOutline {
  readonly entries: readonly Item[];
}

export interface PlaylistPage {
  readonly entries: readonly Item[];
  readonly handles: readonly string[];
  readonly total: number;
}

/** Reads playlists a page at a time. An entry's handle depends on all the others, so a first page reads them all. */
export class PlaylistPages {
  private readonly outlines = new LRUCache<string, PlaylistOutline>({
    maxSize: MAX_HANDLES_KEPT,
    sizeCalculation: ({ handles }) => handles.length + 1,
  });
  private readonly reads = new PQueue({ concurrency: WHOLE_READS_AT_ONCE });
  private readonly unsent = new Map<string, { credential: Credential; whole: Promise<WholePlaylist> }>();

  async read(viewer: Viewer, playlistId: string, window: Window): Promise<PlaylistPage> {
    const { start, limit } = window;
    const key = `${viewer.user.id} ${playlistId} ${viewer.user.limits}`;
    const outline = start > 0 ? this.outlines.get(key) : undefined;
    if (outline) {
      const { items, total } = await listRelated(viewer.emby, 'playlistItems', playlistId, window);
      const handles = outline.handles.slice(start, start + limit);
      const isAsBefore =
        items.length === handles.length && items.every(({ id }, at) => handles[at]?.startsWith(`${id}-`));
      if (isAsBefore && total === outline.count) return { entries: items, handles, total: outline.handles.length };
    }
    const { entries, handles } = await viewer.emby.deadline.race(this.readWhole(viewer, playlistId, key));
    const end = start + limit;
    return { entries: entries.slice(start, end), handles: handles.slice(start, end), total: entries.length };
  }

  /** Callers share a read only until it is sent, since after that it may miss an edit that they expect to see. */
  private readWhole({ emby }: Viewer, playlistId: string, key: string): Promise<WholePlaylist> {
    const waiting = this.unsent.get(key);
    if (waiting?.credential === emby.credential) return waiting.whole;
    const read = async (deadline: Deadline): Promise<WholePlaylist> => {
      await nextTurn();
      this.unsent.delete(key);
      const { items: entries, total: count } = await listRelated(emby.until(deadline), 'playlistItems', playlistId);
      const outline = { handles: handlesOf(playlistId, entries), count };
      this.outlines.set(key, outline);
      return { ...outline, entries };
    };
    const whole = Deadline.run(READ_LIMIT_MS, (deadline) => this.reads.add(() => read(deadline)));
    this.unsent.set(key, { credential: emby.credential, whole });
    return whole;
  }
}
