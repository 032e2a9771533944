import type { MediaFile } from '../../emby/media-files.ts';

const STANDARDS = [2160, 1440, 1080, 720, 576, 480];
/** Films are cropped a little from the standard's size. */
const CROP = 0.93;

/** The 1080 of 1080p. A wide film has fewer lines than its standard, so its width counts too. */
export function resolutionOf({ picture }: MediaFile): number | undefined {
  if (!picture) return undefined;
  const lines = Math.max(picture.height, Math.round((picture.width * 9) / 16));
  return STANDARDS.find((standard) => lines >= standard * CROP) ?? lines;
}

/** 0 if no file has been probed. */
export function bestResolution(files: readonly MediaFile[]): number {
  return Math.max(0, ...files.map((file) => resolutionOf(file) ?? 0));
}
