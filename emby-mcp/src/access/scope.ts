import { ACCESS_LEVELS, type Access } from './caller.ts';

/** The grants that an OAuth scope names. Other words in it are ignored. */
export function accessIn(scope = ''): Access[] {
  const words = scope.toLowerCase().split(/[\s,]+/);
  return ACCESS_LEVELS.filter((level) => words.includes(level));
}
