import { until } from './program.ts';

const TRACKS = ['Paper Comet', 'Dial Tone Heart'];

/**
 * As `toolExamples`, for the calls that work across rooms or later on. Each key is a tool's name, a space and a label.
 * They share two players, so their calls must not overlap.
 */
export function roomExamples(emby, user = emby.users.admin) {
  const [first, second] = ['Gallery', 'Landing'].map((place) => `${user.name} ${place}`);
  const players = new Map();

  /** Starts the tracks on one of the two players, or stops it, and waits until the program can see that. */
  async function arrange(name, isPlaying, call) {
    if (!players.has(name)) players.set(name, await emby.addPlayer({ name, userId: user.id }));
    const ids = await Promise.all(TRACKS.map(async (title) => (await emby.item(title, 'Audio')).id));
    await (isPlaying ? players.get(name).play(ids) : players.get(name).jumpTo(-1));
    await until(async () => (await call('retrieve_now_playing', { player: name })).player === name);
  }
  const given = (isSecondPlaying, args) => async (call) => {
    await arrange(first, true, call);
    await arrange(second, isSecondPlaying, call);
    return args;
  };

  return {
    'play_media in two rooms': given(false, { title: 'Pip and the Paper Dragon', player: `${first}, ${second}` }),
    'control_media_player Pause in two rooms': given(true, { command: 'Pause', player: `${first}, ${second}` }),
    'control_media_player Move': given(false, { command: 'Move', player: first, value: second }),
    'control_media_player SleepTimer': given(false, { command: 'SleepTimer', player: first, value: '30 minutes' }),
  };
}

export const toolOf = (example) => example.split(' ')[0];
