import { foldText } from '../../language/fold.ts';
import { roomSynonyms } from '../../language/vocabulary.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { descriptionOptions } from './descriptions.ts';
import { countWords, hasAny, type PlayIntent, saysNoMoreThan } from './intent.ts';
import type { Lookups, Option } from './option.ts';
import type { Placement } from './placement.ts';
import { type Antecedent, pointsBack, readSubject, referenceOptions, restated } from './references.ts';
import { titleOptions } from './titles.ts';

/** An exact title before a room that has no player ranks with a near miss of all the words as one title. */
const UNKNOWN_ROOM_SCORE = 0.5;
const MAX_ROOM_WORDS = 2;

/** Asks Emby about the words while the players are being listed. The call keeps the answers for when they are weighed. */
export function readAhead(intents: readonly PlayIntent[], lookups: Lookups): void {
  startEarly(titleOptions(intents, lookups));
  // No description beats the very title of a film or series.
  const isTitled = intents.some(({ said: { name } }) => name && lookups.hasTitle(name, ['Movie', 'Series']));
  if (!isTitled) startEarly(descriptionOptions(intents, lookups, { bestSoFar: 0 }));
}

/** What is playing where the speaker is or, failing that, on the only player that is busy. */
function playingNear(placement: Placement, intent: PlayIntent): string | undefined {
  const here = placement.placeFor({ ...intent, said: { cost: 0 } }).players;
  const [playing, another] =
    [here, placement.all]
      .map((players) => players.flatMap(({ session }) => session?.playback ?? []))
      .find(({ length }) => length > 0) ?? [];
  return another ? undefined : playing?.item.id;
}

/** Whether the words are a title and a room. "Spirit in the Sky" and "Paddington in Peru" are not. */
function isTitleInRoom({ said }: PlayIntent, { text, language, hasTitle, isOverheard }: Lookups): boolean {
  const { room, name } = said;
  if (room === undefined || name === undefined || (isOverheard && said.act === undefined)) return false;
  if (!saysNoMoreThan(said, ['name', 'kind', 'season', 'episode', 'any'])) return false;
  if (roomSynonyms(room).length > 0) return hasTitle(name);
  const hasArticle = language.articles.some((article) => foldText(text).includes(` ${article} ${foldText(room)}`));
  return (
    hasArticle && countWords(room) <= MAX_ROOM_WORDS && hasTitle(name, ['Movie', 'Series', 'MusicArtist', 'Playlist'])
  );
}

/** "Play it", or just "play", straight after something was spoken of. It is then not the film It. */
function topicPointer([likeliest]: readonly PlayIntent[], { itemId, isMissing }: Antecedent): PlayIntent | undefined {
  const isBare = likeliest && saysNoMoreThan(likeliest.said, ['this']) && !hasAny(likeliest.said, ['resume', 'again']);
  return isBare && (itemId !== undefined || isMissing) ? likeliest : undefined;
}

/** What the words may mean: a title, a description, or something that is playing or was just spoken of. */
export async function optionsFromWords(
  all: readonly PlayIntent[],
  lookups: Lookups,
  placement: Placement,
  antecedent: Antecedent,
): Promise<Option[]> {
  const placed = all.filter((intent) => placement.knowsRoom(intent));
  const aboutTopic = topicPointer(placed, antecedent);
  if (aboutTopic && antecedent.isMissing) return [];
  const pointer = aboutTopic ?? placed.find(pointsBack);
  const subject = pointer && (await readSubject(antecedent.itemId ?? playingNear(placement, pointer), lookups));
  const references = pointer && subject ? referenceOptions(pointer, subject, antecedent, lookups) : [];
  if (aboutTopic) return references;
  const intents = [...(pointer && subject ? restated(pointer, subject) : []), ...placed];
  const namesPlayer = placed.some(({ said }) => said.room !== undefined);
  const unplaced = namesPlayer ? undefined : all.find((intent) => isTitleInRoom(intent, lookups));
  const [titled, beforeUnknownRoom] = await Promise.all([
    titleOptions(intents, lookups),
    unplaced ? titleOptions([unplaced], lookups) : [],
  ]);
  const bestSoFar = Math.max(0, ...[...titled, ...references].map(({ score }) => score));
  return [
    ...references,
    ...titled,
    ...(await descriptionOptions(intents, lookups, { bestSoFar })),
    ...beforeUnknownRoom.filter(({ score }) => score >= 1).map((option) => ({ ...option, score: UNKNOWN_ROOM_SCORE })),
  ];
}
