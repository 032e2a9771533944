import { IntlMessageFormat } from 'intl-messageformat';
import { foldText } from './fold.ts';
import type { Language } from './languages.ts';
import type { SpokenItem } from './outcomes.ts';

type MessageValues = Readonly<Record<string, string | number | boolean | undefined>>;

const MINUTE_MS = 60_000;

/** "German" for "ger", "deu" or "de". A code that is not a language stays as it is. */
export function languageName(code: string, spokenIn = 'en'): string {
  return (
    (/^[a-z]{2,3}(-[a-z]{2})?$/i.test(code) && new Intl.DisplayNames(spokenIn, { type: 'language' }).of(code)) || code
  );
}

/** Puts messages, lists and titles into one language's words. */
export class Wording {
  constructor(private readonly language: Language) {}

  /** A message from the `messages` folder. A value that is missing selects as `none`. */
  say(key: string, values: MessageValues = {}): string {
    const { code, messages } = this.language;
    const message = messages[key];
    if (message === undefined) throw new Error(`The language ${code} has no message ${key}.`);
    const given = Object.entries(values).map(([name, value = 'none']) => [
      name,
      typeof value === 'boolean' ? String(value) : value,
    ]);
    return String(
      new IntlMessageFormat(this.elided(message, values), code, undefined, { ignoreTag: true }).format(
        Object.fromEntries(given),
      ),
    );
  }

  all(texts: readonly string[]): string {
    return this.list(texts, 'conjunction');
  }

  either(texts: readonly string[]): string {
    return this.list(texts, 'disjunction');
  }

  duration(ms: number): string {
    const total = Math.round(ms / MINUTE_MS);
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    const parts = [
      hours > 0 && this.say('duration.hours', { hours }),
      minutes > 0 && this.say('duration.minutes', { minutes }),
    ];
    return this.all(parts.filter((part) => part !== false)) || this.say('duration.moment');
  }

  languageName(code: string): string {
    return languageName(code, this.language.code);
  }

  /** As it is announced. */
  title(item: SpokenItem): string {
    const { type, title, seriesName: series, parentNumber: season = 1, number: episode } = item;
    if (type !== 'Episode' || episode === undefined) return this.fullTitle({ ...item, year: undefined });
    return this.say(season === 0 ? 'item.special' : 'item.episode', {
      series: series ?? title,
      season: String(season),
      episode: String(episode),
    });
  }

  /** With what tells it from its namesakes, in words that find it again when they are said back. */
  fullTitle({ type, title, artists = [], seriesName: series, year }: SpokenItem): string {
    if (type !== 'MusicArtist' && artists[0] !== undefined)
      return this.say('item.byArtist', { title, artist: artists[0] });
    if (series !== undefined) return this.say('item.fromSeries', { title, series });
    return year === undefined || type === 'MusicArtist'
      ? title
      : this.say('item.withYear', { title, year: String(year) });
  }

  /** Shortens the word before a value that begins with a vowel, as French does in "d’Adele". */
  private elided(message: string, values: MessageValues): string {
    const words = this.language.messages.elided?.split(' ') ?? [];
    return message.replace(/(\p{L}+) \{(\w+)\}/gu, (whole, word: string, name: string) =>
      words.includes(word) && /^[aeiou]/.test(foldText(String(values[name])))
        ? `${word.slice(0, -1)}’{${name}}`
        : whole,
    );
  }

  private list(texts: readonly string[], type: Intl.ListFormatType): string {
    return new Intl.ListFormat(this.say('locale'), { type }).format(texts);
  }
}
