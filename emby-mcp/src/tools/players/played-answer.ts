import { ENGLISH, type Language } from '../../language/languages.ts';
import type { Outcome, Subject } from '../../language/outcomes.ts';
import type { PlayQueue, PlayRequest } from '../../playback/play-queue.ts';
import type { Played } from '../../playback/playback.ts';
import type { Decision } from '../../playback/resolve/decision.ts';
import type { Player } from '../../players/player.ts';
import { SpokenAnswer } from '../spoken-answer.ts';
import { playingRow } from './state.ts';

/** What would have been played, had it not been only a preview. */
export interface Previewed {
  readonly status: 'preview';
  readonly queue: PlayQueue;
  readonly wakes: boolean;
}

function subjectOf({ selection }: PlayRequest, { first, items }: PlayQueue, decision?: Decision): Subject {
  if (selection.kind === 'mix') return { kind: 'mix', item: selection.item };
  if (first.isBookPart && first.album) return { kind: 'item', item: { type: 'MusicAlbum', title: first.album } };
  const drawn = selection.kind === 'pick' ? selection.drawn?.[0] : undefined;
  if (drawn?.type === 'MusicAlbum' || drawn?.type === 'Playlist') return { kind: 'item', item: drawn };
  const order = decision?.status === 'decided' ? decision.intent.said.order : undefined;
  if (first.type === 'Movie' && (order === 'new' || order === 'oldest')) return { kind: 'version', item: first };
  const isOfOneItem = selection.kind === 'item';
  if (items.length === 1 || (isOfOneItem && first.type === 'Episode' && selection.which !== 'all'))
    return { kind: 'item', item: first };
  return isOfOneItem && first.type !== 'Episode'
    ? { kind: 'item', item: selection.item }
    : { kind: 'several', item: first, more: items.length - 1 };
}

function nothingToPlay({ selection }: PlayRequest): Outcome {
  if (!('item' in selection)) return { kind: 'notFound' };
  const { season, episode } =
    selection.kind === 'item' && selection.item.type === 'Series'
      ? selection
      : { season: undefined, episode: undefined };
  return { kind: 'nothingIn', item: selection.item, season, episode };
}

function howItStarted(
  played: Exclude<Played, { status: 'not_found' }> | Previewed,
  { chapter }: PlayRequest,
): (Outcome & { kind: 'started' })['how'] {
  const { first, startMs } = played.queue;
  if (played.status === 'preview') return played.wakes ? 'wouldWake' : 'wouldPlay';
  if (played.status !== 'playing') return played.status === 'cancelled' ? 'replaced' : played.status;
  return startMs > 0 && chapter === undefined
    ? 'resuming'
    : first.type === 'Episode' && first.played
      ? 'again'
      : 'playing';
}

/** The answer of every tool that starts playback. */
export function playedAnswer(
  played: Played | Previewed,
  player: Player,
  request: PlayRequest,
  language: Language = ENGLISH,
  decision?: Decision,
): SpokenAnswer {
  if (played.status === 'not_found')
    return new SpokenAnswer(played.status, nothingToPlay(request), language, { player: player.name });
  const { status, queue } = played;
  const { message, caveat } = status === 'preview' ? { message: undefined, caveat: undefined } : played;
  const outcome: Outcome = {
    kind: 'started',
    how: howItStarted(played, request),
    subject: subjectOf(request, queue, decision),
    player: player.name,
    caveat,
    missingTrack: queue.tracks?.missing,
  };
  const fields = {
    message: status === 'waking' ? undefined : message,
    item: playingRow(queue.first),
    item_count: queue.items.length > 1 ? queue.items.length : undefined,
    player: player.name,
    user: queue.userName,
  };
  return new SpokenAnswer(status === 'cancelled' ? 'unconfirmed' : status, outcome, language, fields, decision);
}
