import type { Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { type MediaFile, readFiledItem } from '../../emby/media-files.ts';
import { fetchSubtitle, type RemoteSubtitle, searchSubtitles } from '../../emby/providers.ts';
import { languageName } from '../../language/wording.ts';
import { Failure } from '../../runtime/failure.ts';
import { confirmWrite } from '../writes.ts';

/** "de" for "ger", "deu" or "de-AT". */
export function languageOf(code: string): string | undefined {
  const base = /^[a-z]{2,3}(?=$|[-_])/i.exec(code)?.[0];
  return base && new Intl.Locale(base).language;
}

/** Forced subtitles cover only foreign lines. */
function trackIn(file: MediaFile | undefined, language: string): number | undefined {
  return file?.subtitles.find((track) => !track.isForced && languageOf(track.language ?? '') === language)?.index;
}

function bestOf(offers: readonly RemoteSubtitle[], language: string): RemoteSubtitle | undefined {
  return offers
    .filter((offer) => !offer.isForced && (languageOf(offer.language ?? '') ?? language) === language)
    .sort(
      (a, b) =>
        Number(b.isHashMatch) - Number(a.isHashMatch) ||
        Number(a.isHearingImpaired) - Number(b.isHearingImpaired) ||
        b.downloads - a.downloads,
    )[0];
}

/**
 * The index of an item's subtitles in a language. They are downloaded only if it has none, since providers allow few
 * downloads a day. `playingSourceId` says which version, if it has several.
 */
export async function ensureSubtitles(
  { emby }: Viewer,
  item: Item,
  language: string,
  playingSourceId?: string,
): Promise<{ index?: number; isDownloaded: boolean }> {
  const readFile = async (): Promise<MediaFile | undefined> => {
    const { files } = await readFiledItem(emby, item.id);
    return files.find(({ sourceId }) => sourceId === playingSourceId) ?? files[0];
  };
  const file = await readFile();
  const held = trackIn(file, language);
  if (held !== undefined) return { index: held, isDownloaded: false };
  const address = file?.sourceId === undefined ? undefined : { itemId: item.id, sourceId: file.sourceId };
  const best = address && bestOf(await searchSubtitles(emby, address, language), language);
  if (!best) {
    throw new Failure(
      'not_found',
      `Emby found no ${languageName(language)} subtitles for ${item.title}. It needs a subtitle plugin, such as Open Subtitles, with an account.`,
      { spoken: { reason: 'no_subtitles_found', languages: [language] } },
    );
  }
  const readIndex = async (): Promise<number | undefined> => trackIn(await readFile(), language);
  const index =
    (await fetchSubtitle(emby, address, best.id)) ??
    (await confirmWrite(emby.deadline, readIndex, (shown) => shown !== undefined));
  return { index, isDownloaded: true };
}
