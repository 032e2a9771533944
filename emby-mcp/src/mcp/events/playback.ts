import type { Item } from '../../emby/item.ts';
import { playingRow, visibleIds } from '../../tools/players/state.ts';
import { playersHint } from '../change-poller.ts';
import type { EventKind } from './kind.ts';

const POLL_MS = 10_000;

interface Playing {
  readonly player: string;
  readonly user?: string;
  readonly item: Item;
}

type Showing = ReadonlyMap<string, Playing>;

function onlyIn(these: Showing, others: Showing): Playing[] {
  return [...these].filter(([key]) => !others.has(key)).map(([, playing]) => playing);
}

function playbackEvent(verb: string, changes: (before: Showing, now: Showing) => Playing[]): EventKind {
  return {
    name: `playback.${verb}`,
    description: `A player that you may control ${verb} playing an item.`,
    tool: 'retrieve_now_playing',
    watch(emit, { players }) {
      let before: Showing | undefined;
      return {
        hints: [playersHint],
        intervalMs: POLL_MS,
        async check(caller) {
          const now = new Map<string, Playing>();
          for (const { name: player, session } of await players.list(caller)) {
            const item = session?.playback?.item;
            if (item) now.set(`${session.id} ${item.id}`, { player, user: session.userName, item });
          }
          const changed = before ? changes(before, now) : [];
          const visible = await visibleIds(
            caller,
            changed.map(({ item }) => item),
          );
          before = now;
          for (const { item, ...where } of changed) {
            if (visible.has(item.id)) emit({ ...where, items: [playingRow(item)] });
          }
        },
      };
    },
  };
}

export const playbackStarted = playbackEvent('started', (before, now) => onlyIn(now, before));
export const playbackStopped = playbackEvent('stopped', onlyIn);
