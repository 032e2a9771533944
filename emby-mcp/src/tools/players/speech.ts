import type { Item } from '../../emby/item.ts';
import { spokenName } from '../../library/lookup.ts';
import type { PlayRequest } from '../../playback/play-queue.ts';
import type { Played } from '../../playback/playback.ts';
import type { Player } from '../../players/player.ts';
import { playingRow } from './state.ts';

export function eitherOf(phrases: readonly string[]): string {
  return phrases.length > 1 ? `${phrases.slice(0, -1).join(', ')} or ${phrases.at(-1)}` : phrases.join('');
}

const KIND_WORDS: Readonly<Record<string, string>> = {
  Movie: 'film',
  Series: 'series',
  MusicAlbum: 'album',
  Audio: 'song',
};

/** A request that picks this item out of `choices` when it is said back. */
export function phraseFor(item: Item, choices: readonly Item[]): string {
  const name = spokenName(item);
  const needsKind =
    item.type in KIND_WORDS && choices.some((other) => other.type !== item.type && spokenName(other) === name);
  const words = needsKind ? `the ${KIND_WORDS[item.type]} ${name}` : name;
  return item.mediaType === 'Audio' || item.type.startsWith('Music') ? `play ${words} on Emby` : `watch ${words}`;
}

function describe(item: Item): string {
  if (item.type !== 'Episode') return item.artists.length > 0 ? spokenName(item) : item.title;
  const season = item.parentNumber === 0 ? 'special' : `season ${item.parentNumber ?? 1} episode`;
  return item.number === undefined ? spokenName(item) : `${item.seriesName} ${season} ${item.number}`;
}

function subjectOf({ selection }: PlayRequest, first: Item, count: number): string {
  if (selection.kind === 'mix') return `a mix like ${describe(selection.item)}`;
  if (first.isBookPart && first.album) return first.album;
  if (count === 1 || (selection.kind === 'item' && first.type === 'Episode' && !selection.wholeSeries))
    return describe(first);
  if (selection.kind === 'item' && first.type !== 'Episode') return describe(selection.item);
  return `${describe(first)} and ${count - 1} more`;
}

/** The answer of every tool that starts playback. */
export function playedAnswer(played: Played, player: Player, request: PlayRequest): object {
  if (played.status === 'not_found')
    return { status: played.status, speech: nothingToPlay(request), player: player.name };
  const { status, queue, message } = played;
  const subject = subjectOf(request, queue.first, queue.items.length);
  const isRewatch = queue.first.type === 'Episode' && queue.first.played && queue.startMs === 0;
  const speech = {
    playing: `${queue.startMs > 0 ? 'Resuming' : 'Playing'} ${subject}${isRewatch ? ' again' : ''} on ${player.name}.`,
    queued: `Queued ${subject} on ${player.name}.`,
    waking: message ?? `Turning on ${player.name} to play ${subject}.`,
    unconfirmed: `I sent ${subject} to ${player.name}, but it has not started.`,
    cancelled: `A newer request for ${player.name} replaced this one.`,
  }[status];
  return {
    status: status === 'cancelled' ? 'unconfirmed' : status,
    speech,
    message: status === 'waking' ? undefined : message,
    item: playingRow(queue.first),
    item_count: queue.items.length > 1 ? queue.items.length : undefined,
    player: player.name,
    user: queue.userName,
  };
}

function nothingToPlay({ selection }: PlayRequest): string {
  if (selection.kind === 'mix') return `Emby has no mix for ${selection.item.title}.`;
  if (selection.kind !== 'item') return 'I found nothing like that to play.';
  const { item, season, episode } = selection;
  const part = [season === undefined ? '' : `season ${season}`, episode === undefined ? '' : `episode ${episode}`]
    .join(' ')
    .trim();
  return item.type === 'Series' && part
    ? `${item.title} has no ${part} in the library.`
    : `${item.title} has nothing to play.`;
}
