import type { Item } from '../../emby/item.ts';
import { withoutCopies } from '../../library/lookup.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { firstOfEach } from '../../runtime/lists.ts';
import { asTitled } from '../../search/rank-items.ts';
import { isNumber, Phrase } from '../../search/scoring/phrase.ts';
import { withoutEditions } from '../../search/scoring/rank.ts';
import { nameKey } from '../../search/scoring/title-forms.ts';
import { rankSoundAlikes } from '../../search/sound-alikes.ts';
import { visibleToAll } from '../users.ts';
import { guessesAt, type TitleGuess } from './guesses.ts';
import type { PlayIntent } from './intent.ts';
import { type Lookups, mediumOf, type Option } from './option.ts';
import { likeliestTitles } from './title-intents.ts';

/** The chance that a title needs to be offered, and the share of the best one's chance that a runner-up needs. */
const LEAST_CHANCE = 0.1;
const RUNNER_UP = 0.2;
const MAX_OFFERED = 3;
/** An offer ranks below anything that is sure. A likely one ranks above taking the last words for an unknown room. */
const SCORE = { least: 0.45, forChance: 0.15 };

/** A song, its other releases and the album that bears its name are one thing to offer. */
const onceEach = (items: readonly Item[]): Item[] =>
  firstOfEach(items, ({ id, title, type, artists: [artist = type === 'MusicArtist' ? title : undefined] }) =>
    artist === undefined ? id : `${artist} ${nameKey(title)}`,
  );

/** Another number makes another film, however alike the rest is. */
function isOtherSequel(said: Phrase, { title, type }: Item): boolean {
  const name = Phrase.of(title);
  const number = said.terms.at(-1) ?? '';
  if (type === 'Series' || !isNumber(number) || name.terms.includes(number)) return false;
  return (
    said.key.startsWith(name.key.replace(/\d+$/, '')) || (isNumber(name.terms.at(-1) ?? '') && number.length === 1)
  );
}

/** What to offer for words that are no title. */
export class NearTitles {
  #guesses?: readonly TitleGuess[];
  #alike?: Promise<Item[]>;

  constructor(
    private readonly intents: readonly PlayIntent[],
    private readonly lookups: Lookups,
  ) {
    const fullest = likeliestTitles(intents).slice(0, 2);
    // If they will be needed, they come in the same round trip as the other titles.
    if (!fullest.some(({ said }) => lookups.hasTitle(said.name ?? ''))) startEarly(this.#readAlike());
  }

  /** `seen` are the titles that other searches have found for the words. */
  async offers(seen: readonly Item[]): Promise<Option[]> {
    const items = firstOfEach([...(await this.#readAlike()), ...seen], ({ id }) => id).map((item) => asTitled(item));
    const near = rankSoundAlikes(this.#guesses ?? [], items).filter(
      ({ candidate: { item }, chance }) =>
        chance >= LEAST_CHANCE && !this.#guesses?.some(({ hearing }) => isOtherSequel(hearing.phrase, item)),
    );
    const [best] = near;
    if (!best) return [];
    const offered = near
      .filter(({ chance }) => chance >= best.chance * RUNNER_UP)
      .map(({ candidate }) => candidate.item);
    const resolve: Option['resolve'] = async ({ others }) => {
      const allowed = await visibleToAll(others, offered);
      const choices = withoutCopies(onceEach(withoutEditions(allowed))).slice(0, MAX_OFFERED);
      return choices.length > 0 ? { status: 'choose', choices, isNear: true } : undefined;
    };
    const score = SCORE.least + SCORE.forChance * best.chance;
    return [{ intent: best.guess.intent, score, chance: best.chance, medium: mediumOf(best.candidate.item), resolve }];
  }

  #readAlike(): Promise<Item[]> {
    this.#guesses ??= guessesAt(this.intents, this.lookups);
    this.#alike ??= this.lookups.readSoundAlikes(this.#guesses);
    return this.#alike;
  }
}
