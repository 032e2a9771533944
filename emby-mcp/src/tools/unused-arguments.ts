import type { Tool } from './tool.ts';

const MAX_NAMED = 8;
const MAX_NAME_LENGTH = 32;

/** Tells the model which of its arguments had no effect, and which would have. */
export function unusedNotice({ name, parameters }: Tool, unused: readonly string[]): string | undefined {
  if (unused.length === 0) return undefined;
  const named = unused.slice(0, MAX_NAMED).map((key) => key.slice(0, MAX_NAME_LENGTH));
  const rest = unused.length > MAX_NAMED ? ' and more' : '';
  return `Not used: ${named.join(', ')}${rest}. ${name} takes ${Object.keys(parameters).join(', ') || 'no arguments'}.`;
}

/** A plain array has no place for another field, and `{}` means "nothing" only while it is empty. */
export function hasRoomForNotice(result: object): boolean {
  return !Array.isArray(result) && Object.keys(result).length > 0;
}
