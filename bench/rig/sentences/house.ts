import { setTimeout as sleep } from 'node:timers/promises';
import { isLeaf, TICKS_PER_SECOND } from '../../../emby-mcp/src/demo/emby/library/item.ts';
import { Library } from '../../../emby-mcp/src/demo/emby/library/library.ts';
import { PlayerState } from '../../../emby-mcp/src/demo/emby/playback.ts';
import { startEmbySimulator } from '../../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { indexed, startProduct } from '../product.ts';
import { sum } from '../report.ts';
import { fitting, nameIndex } from './wanted.ts';

export const ROOMS = ['Lounge', 'Bedroom', 'Playroom', 'Kitchen'];
/** Low enough to be turned up. */
const VOLUME = 40;

/**
 * The program in front of a library and four players that follow at once: an adult's two TVs and speaker, and a
 * child's TV. `history` lists what the two have watched, as `{ user, items, ...changes }`.
 */
export async function startHouse({ seeds, history = [] }) {
  const emby = await startEmbySimulator({ library: seeds, commandDelayMs: 0 });
  const home = await startHomeAssistantSimulator({ emby });
  // The socket tells of changes after a delay, so the program would take one row's playback for the next row's.
  emby.faults.socket = 'refused';
  const { adult, child } = emby.users;
  emby.players.phone.close();
  emby.players.bedroom.open(adult.id);
  const players = {
    Lounge: emby.players.lounge,
    Bedroom: emby.players.bedroom,
    Playroom: emby.addPlayer({ name: 'Playroom TV', userId: child.id }),
    Kitchen: emby.players.kitchen,
  };
  // The simulator keeps its library to itself, but the same seeds give the same ids.
  const library = new Library(seeds, () => {});
  const everything = [...library.all()];
  const playable = everything.filter(isLeaf);
  const lists = everything.filter(({ type }) => type === 'BoxSet' || type === 'Playlist');
  const started = new Set();
  const house = {
    players,
    playable,
    idsNamed: nameIndex(playable, lists),
    item: (id) => library.get(id),
    userData: (item) => emby.userData(adult.id, item.id),
    commandCount: () => sum(Object.values(players).map(({ received }) => received.length)),
    /** A miss is not the program's when the row asks for what is not there. */
    assertHolds(wanted) {
      if (fitting(wanted, house).length === 0)
        throw new Error(`Nothing in the library fits ${JSON.stringify(wanted)}.`);
    },
    /** Lets the players follow what they were sent. */
    async settle() {
      if (house.commandCount() > 0) await sleep(1);
      for (const { nowPlaying } of Object.values(players)) if (nowPlaying) started.add(nowPlaying.id);
    },
    /** Puts players and watch state back as they were at first, then starts what the row has `playing`. */
    async reset({ area, playing }) {
      for (const player of Object.values(players)) {
        if (player.nowPlaying) player.close();
        if (!player.isOpen) player.open(player.userId);
        Object.assign(player.state, new PlayerState(), { volume: VOLUME, rate: 1 });
        player.received.length = 0;
      }
      for (const id of started) for (const user of [adult, child]) emby.setUserData(user.id, id, { played: false });
      remember((item) => started.has(item.id));
      started.clear();
      if (!playing) return;
      const { queue, index = 0, seconds, room = area, ...state } = playing;
      players[room].play(fitting(queue, house).map(({ id }) => id));
      await house.settle();
      players[room].jumpTo(index, seconds * TICKS_PER_SECOND);
      Object.assign(players[room].state, state);
      await house.settle();
    },
  };
  const past = history.flatMap(({ user = 'adult', items, ...changes }) =>
    fitting(items, house).map((item) => ({ userId: emby.users[user].id, item, changes })),
  );
  function remember(isWanted) {
    for (const { userId, item, changes } of past) if (isWanted(item)) emby.setUserData(userId, item.id, changes);
  }
  remember(() => true);

  const bridge = await startProduct({ emby, home });
  return Object.assign(house, {
    url: bridge.url,
    size: await indexed(bridge),
    close: () => bridge.stop().then(() => Promise.all([home.close(), emby.close()])),
  });
}
