import { defineTool } from '../tool.ts';
import { playerNamedIn, playerParameters } from './addressing.ts';
import { fullState } from './state.ts';

export const nowPlaying = defineTool({
  name: 'retrieve_now_playing',
  toolset: 'players',
  effect: 'reads',
  description: 'Say what is playing, when it ends, and its tracks.',
  parameters: playerParameters,
  async run(address, context) {
    const { caller, players, playback } = context;
    const named = await playerNamedIn(address, context, false);
    const hasFailed = (status: string | undefined): boolean => status === 'failed' || status === 'unconfirmed';
    const reported = named
      ? [named]
      : (await players.list(caller)).filter(
          (player) => playback.isBusy(player) || hasFailed(playback.jobs.of(player)?.status),
        );
    const states = await Promise.all(reported.map((player) => fullState(caller, player, playback.jobs.of(player))));
    if (states[0] && states.length === 1) return states[0];
    return states.length > 0 ? { items: states } : { state: 'idle', message: 'Nothing is playing.', items: [] };
  },
});
