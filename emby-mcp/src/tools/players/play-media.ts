import type { Item } from '../../emby/item.ts';
import { Failure } from '../../failure.ts';
import { namesItself } from '../../library/lookup.ts';
import { findTitles } from '../../library/titles/find-titles.ts';
import { linkViewer, viewerAt, visibleToAll } from '../../playback/audience.ts';
import type { Selection } from '../../playback/selection.ts';
import { defaultPlayers } from '../../playback/target.ts';
import { understand } from '../../playback/wish.ts';
import { distinctName, playersCalled, splitPlayerPhrase, unknownPlayer } from '../../players/naming.ts';
import { type Player, playsMediaType } from '../../players/player.ts';
import { choice, flag, integer, text } from '../parameters.ts';
import { count, itemTypes, view } from '../shared-parameters.ts';
import { type Context, defineTool } from '../tool.ts';
import { eitherOf, phraseFor, playedAnswer } from './speech.ts';
import { playingRow } from './state.ts';

const MAX_CHOICES = 5;
const MAX_SPOKEN_CHOICES = 3;

interface Placement {
  readonly title?: string;
  readonly players: readonly Player[];
  /** False when even a lone candidate must be asked about. */
  readonly isSure: boolean;
}

/** Where to play, and the title without the room where the two came as one phrase. */
async function place(args: { title?: string; player?: string; area?: string }, context: Context): Promise<Placement> {
  const { caller, titles, settings } = context;
  const { title, player, area } = args;
  const all = await context.players.list(caller, { fresh: true });
  const named = player === undefined ? undefined : playersCalled(all, player);
  if (player !== undefined && named?.length === 0) {
    const { code, message } = unknownPlayer(player, all);
    throw new Failure(code, message, { status: 'not_found', speech: message });
  }
  const split = title === undefined ? undefined : splitPlayerPhrase(title, named ?? all);
  if (title !== undefined && split) {
    // A title can itself end in the name of a room.
    const whole = await findTitles(titles, caller, { spoken: title });
    if (!namesItself(title, whole.items[0])) return { ...split, isSure: true };
  }
  return named
    ? { title, players: named, isSure: true }
    : { title, ...defaultPlayers(all, area, settings.default_player) };
}

function mediaTypeOf(selection: Selection): string | undefined {
  if (selection.kind === 'pick' || selection.kind === 'items') return undefined;
  const { mediaType, type } = selection.item;
  return mediaType ?? (type === 'Series' || type === 'Season' ? 'Video' : undefined);
}

function askWhichTitle(status: 'choose' | 'not_found', items: readonly Item[], asked: string | undefined): object {
  const choices = items.slice(0, MAX_CHOICES);
  const phrases = eitherOf([...new Set(choices.slice(0, MAX_SPOKEN_CHOICES).map(phraseFor))]);
  const speech =
    status === 'choose'
      ? `Several titles fit, so say ${phrases}.`
      : `I could not find ${asked ?? 'that'}${choices[0] ? `; for the nearest, say ${phraseFor(choices[0])}` : ''}.`;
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
    speech: `Say it again with where to play it: ${eitherOf(names.map((name) => `on ${name}`))}.`,
    choices,
  };
}

export const playMedia = defineTool({
  name: 'play_media',
  toolset: 'players',
  effect: 'changes',
  description:
    'Play a title as spoken; no search needed. Wakes the TV, resumes, picks the next episode. Say the returned speech.',
  parameters: {
    title: text(),
    player: text('Room or device'),
    area: text("Speaker's room"),
    item_id: text(),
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
    const { caller, titles, playback } = context;
    const { title, players, isSure } = await place(args, context);
    const [likely] = players.length === 1 ? players : [];
    const watcher = likely ? await viewerAt(caller, likely) : caller;
    const understood = await understand(titles, caller, watcher, {
      title,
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
    });
    if (understood.status !== 'understood') {
      const audience = likely ? [watcher, await linkViewer(caller, likely)] : [];
      const choices = await visibleToAll(
        audience.filter((viewer) => viewer !== caller),
        understood.choices,
      );
      return askWhichTitle(
        choices.length > 0 ? understood.status : 'not_found',
        choices,
        title ?? args.artist_name ?? args.genre_name,
      );
    }

    const { selection } = understood;
    const mediaType = mediaTypeOf(selection);
    const able = players.filter((player) => mediaType === undefined || playsMediaType(player, mediaType));
    const candidates = able.length > 0 ? able : players;
    const [player] = candidates;
    if (!player || !isSure || candidates.length > 1) return askWhichPlayer(candidates);
    const request = {
      selection,
      when: args.when ?? 'now',
      shuffle: args.shuffle,
      startMs: args.from_start ? 0 : undefined,
    };
    return playedAnswer(await playback.play(caller, player, request), player, request);
  },
});
