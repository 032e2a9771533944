import type { MediaFile } from '../../emby/media-files.ts';

const STANDARDS = [2160, 1440, 1080, 720, 576, 480];
/** Films are cropped a little from the standard's size. */
const CROP = 0.93;

/** The 1080 of 1080p. A wide film has fewer lines than its standard, so its width counts too. */
export function resolutionOf({ width, height }: { width?: number; height?: number } = {}): number | undefined {
  if (!width || !height) return undefined;
  const lines = Math.max(height, Math.round((width * 9) / 16));
  return STANDARDS.find((standard) => lines >= standard * CROP) ?? lines;
}

/** 0 if no file has been probed. */
export function bestResolution(files: readonly MediaFile[]): number {
  return Math.max(0, ...files.map(({ picture }) => resolutionOf(picture) ?? 0));
}
