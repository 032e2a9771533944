import { defineTool } from '../tool.ts';
import { playerNamedIn, playerParameters, roomsNamedIn } from './addressing.ts';
import { timerRow } from './sleep-timer.ts';
import { fullState } from './state.ts';

export const nowPlaying = defineTool({
  name: 'retrieve_now_playing',
  toolset: 'players',
  effect: 'reads',
  description: 'Say what is playing, when it ends, and its tracks.',
  parameters: playerParameters,
  async run(address, context) {
    const { caller, players, playback, sleepTimers, liveTv } = context;
    const rooms = await roomsNamedIn(address, context, false);
    const one = rooms ? undefined : await playerNamedIn(address, context, false);
    const named = one ? [one] : rooms?.isEverywhere === false ? [...new Set(rooms.each.flat())] : undefined;
    const hasFailed = (status: string | undefined): boolean => status === 'failed' || status === 'unconfirmed';
    const reported =
      named ??
      (await players.list(caller)).filter(
        (player) => playback.isBusy(player) || sleepTimers.of(player) || hasFailed(playback.jobs.of(player)?.status),
      );
    const states = await Promise.all(
      reported.map(async (player) => {
        const timer = sleepTimers.of(player);
        // Learning the time zone may wake Emby's disks, so an idle player does without.
        const localTime = (timer ?? player.session?.playback) ? await liveTv.localTimeSoon(caller.emby) : undefined;
        return {
          ...(await fullState(caller, player, playback.jobs.of(player), localTime)),
          sleep_timer: timer && timerRow(timer, localTime),
        };
      }),
    );
    if (states[0] && states.length === 1) return states[0];
    return states.length > 0 ? { items: states } : { state: 'idle', message: 'Nothing is playing.', items: [] };
  },
});
