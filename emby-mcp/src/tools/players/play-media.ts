import type { Item } from '../../emby/item.ts';
import { decide } from '../../playback/resolve/decision.ts';
import { distinctName } from '../../players/naming.ts';
import type { Player } from '../../players/player.ts';
import { choice, flag, integer, text } from '../parameters.ts';
import { count, id, itemTypes, view } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { eitherOf, phraseFor, playedAnswer } from './speech.ts';
import { playingRow } from './state.ts';

const MAX_CHOICES = 5;
const MAX_SPOKEN_CHOICES = 3;

function askWhichTitle(status: 'choose' | 'not_found', items: readonly Item[], asked: string | undefined): object {
  const choices = items.slice(0, MAX_CHOICES);
  const phrases = eitherOf([...new Set(choices.slice(0, MAX_SPOKEN_CHOICES).map((item) => phraseFor(item, choices)))]);
  const speech =
    status === 'choose'
      ? `Several titles fit, so say ${phrases}. Which one?`
      : `I could not find ${asked ?? 'that'}${choices[0] ? `; for the nearest, say ${phraseFor(choices[0], choices)}` : ''}.`;
  return { status, speech, choices: choices.length > 0 ? choices.map(playingRow) : undefined };
}

function askWhichPlayer(players: readonly Player[]): object {
  const names = players.slice(0, MAX_CHOICES).map((player) => distinctName(player, players));
  if (names.length === 0)
    return { status: 'not_found', speech: 'No Emby player is available, so open Emby on one first.' };
  const choices = names.map((player, at) => ({
    player,
    session_id: names.indexOf(player) === names.lastIndexOf(player) ? undefined : players[at]?.session?.id,
  }));
  return {
    status: 'choose',
    speech: `Say it again with where to play it: ${eitherOf(names.map((name) => `on ${name}`))}. Which one?`,
    choices,
  };
}

export const playMedia = defineTool({
  name: 'play_media',
  toolset: 'players',
  effect: 'changes',
  barredBy: ({ mayPlay }) => (mayPlay ? undefined : 'Emby does not let this user play media'),
  description: 'Wake the TV and play or resume; no search needed. Say the returned speech.',
  parameters: {
    title: text('As said: title, episode, artist, genre or "carry on"'),
    player: text('Room or device'),
    area: text('Where the speaker is'),
    item_id: id(),
    item_types: itemTypes(),
    artist_name: text(),
    genre_name: text(),
    view: view('resumable, next_up, favorites'),
    season: integer(0, 9999),
    episode: count(9999),
    shuffle: flag(),
    instant_mix: flag(),
    from_start: flag(),
    when: choice({ now: [], next: [], last: ['end', 'queue', 'later'] }),
  },
  async run(args, context) {
    const { caller, playback } = context;
    const decision = await decide(context, caller, {
      title: args.title,
      player: args.player,
      area: args.area,
      itemId: args.item_id,
      artist: args.artist_name,
      genre: args.genre_name,
      view: args.view,
      types: args.item_types,
      // Season 0 holds the specials, but without an episode it is a model's way of saying nothing.
      season: args.season === 0 && args.episode === undefined ? undefined : args.season,
      episode: args.episode,
      shuffle: args.shuffle,
      mix: args.instant_mix,
      fromStart: args.from_start,
    });
    if (decision.status === 'which_player') return askWhichPlayer(decision.players);
    if (decision.status !== 'decided') return askWhichTitle(decision.status, decision.choices, decision.asked);
    const { selection, player, users, shuffle } = decision;
    const request = {
      selection,
      when: args.when ?? 'now',
      shuffle,
      startMs: args.from_start ? 0 : undefined,
    };
    return playedAnswer(await playback.play(users, player, request), player, request);
  },
});
