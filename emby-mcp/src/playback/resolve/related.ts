import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { mainRun, readEpisodes } from '../../library/episodes.ts';
import { findFranchise } from '../../library/franchises.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';
import { descriptionOptions } from './descriptions.ts';
import { type PlayIntent, withoutUndefined } from './intent.ts';
import { type Lookups, mediumOf, type Resolution, selected } from './option.ts';

/** The episodes of an episode's series, or the films of a film's franchise. */
export async function runOf(item: Item, { caller, find }: Lookups): Promise<readonly Item[]> {
  if (item.seriesId !== undefined) return mainRun(await readEpisodes(caller, item.seriesId));
  // A franchise's name is the start of its films' titles, though it is not known how much of it.
  const words = (titleForms(item.title)[0]?.text ?? '').split(/\s+/);
  for (const length of new Set([Math.min(words.length, 3), Math.min(words.length, 2), 1])) {
    const name = words.slice(0, length).join(' ');
    const { items } = await find({ spoken: { name }, filter: { types: ['Movie', 'BoxSet'] } });
    const films = (await findFranchise(caller, name, items))?.films ?? [];
    if (films.some(({ id }) => id === item.id)) return films;
  }
  return [];
}

/** The first or last film of its franchise. Where a film has been remade, "the new one" means the remake instead. */
export async function filmAtEnd(end: 0 | -1, film: Item, lookups: Lookups): Promise<Resolution | undefined> {
  const others = await runOf(film, lookups);
  const item = others.at(end);
  const isRemade = others.some(({ id, title }) => id !== film.id && Phrase.of(title).key === Phrase.of(film.title).key);
  return item && item.id !== film.id && !isRemade ? selected({ kind: 'item', item }) : undefined;
}

/** The episode of the same series whose title holds all these words. */
export async function episodeHolding(
  words: string,
  { seriesId }: Item,
  users: PlaybackUsers,
  { language }: Lookups,
): Promise<Resolution | undefined> {
  const said = Phrase.of(
    words.replace(/^(\p{L}+)['’ ]/u, (all, first) => (language.articles.includes(first) ? '' : all)),
  );
  const episodes = seriesId === undefined ? [] : await readEpisodes(users.watcher, seriesId);
  const choices = await visibleToAll(
    [users.caller, ...users.others],
    episodes.filter(({ title }) => findRun(said, Phrase.of(title))),
  );
  const [item, another] = choices;
  return another ? { status: 'choose', choices, isNear: false } : item && selected({ kind: 'item', item });
}

/** "Another film by this director", "their latest album": the same description, with the person's name in it. */
export async function bySamePerson(
  intent: PlayIntent,
  subject: Item,
  users: PlaybackUsers,
  lookups: Lookups,
): Promise<Resolution> {
  const { same, this: _, order, ...rest } = intent.said;
  const ids = [subject.id, subject.seriesId ?? []].flat();
  const credited = same === 'artist' ? [] : await visibleItems(lookups.caller.emby, ids, { fields: ['people'] });
  const named = (wanted: string): string | undefined =>
    credited.flatMap(({ people }) => people).find(({ job = 'Actor' }) => job === wanted)?.name;
  const artist = subject.type === 'MusicArtist' ? subject.title : (subject.artists[0] ?? subject.albumArtist);
  const who =
    same === 'artist' ? { by: artist } : same === 'actor' ? { with: named('Actor') } : { director: named('Director') };
  // "Another" also reads as the next in a series.
  const said = withoutUndefined({ ...rest, ...who, act: 'play', order: order === 'next' ? undefined : order });
  const avoidIds = said.order === undefined ? [...ids, subject.albumId ?? ''] : [];
  const options = Object.values(who).every(Boolean)
    ? await descriptionOptions([{ ...intent, said }], lookups, { bestSoFar: 0, avoidIds })
    : [];
  for (const option of options.filter(({ medium }) => medium === (mediumOf(subject) ?? medium))) {
    const resolution = await option.resolve(users);
    if (resolution) return resolution;
  }
  return { status: 'missing', choices: [] };
}
