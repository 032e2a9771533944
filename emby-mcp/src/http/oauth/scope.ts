import { ACCESS_LEVELS, type Access } from '../../access/caller.ts';

/** The grants that an OAuth scope names. Other words in it are ignored. */
export function accessIn(scope = ''): Access[] {
  const words = scope.toLowerCase().split(/[\s,]+/);
  return ACCESS_LEVELS.filter((level) => words.includes(level));
}

/** Clients ask for scopes of their own invention, or for none: those may be given any grant. All may read. */
export function scopeOnOffer(asked: string): string {
  const named = accessIn(asked);
  return ACCESS_LEVELS.filter((level) => level === 'read' || named.length === 0 || named.includes(level)).join(' ');
}
