import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '../access/caller.ts';
import { startEarly } from '../runtime/deadline.ts';
import type { Tool } from './tool.ts';

/** Not a `Failure`, so that no step of a tool takes it for one that it can do without. */
class PolicyChanged extends Error {}

/** A tool that only reads can be run again. One for players can do nothing before it has a player, which is held back. */
export function mayStartEarly({ effect, access, toolset }: Tool): boolean {
  return toolset === 'players' || (effect === 'reads' && access !== 'manage' && toolset !== 'server');
}

const isSame = (a: Caller, b: Caller): boolean =>
  a.mayActAsOthers === b.mayActAsOthers && isDeepStrictEqual(a.user, b.user);

/**
 * Begins `work` under the policy that was read last, while the present one is on its way. The function that it returns
 * gives that run's result if the policy has not changed, and otherwise does the work again.
 */
export function startBeforePolicy<T>(
  assumed: Caller,
  resolving: Promise<Caller>,
  work: (caller: Caller) => Promise<T>,
): (caller: Caller) => Promise<T> {
  const confirm = (caller?: Caller): void => {
    if (!caller || !isSame(assumed, caller)) throw new PolicyChanged();
  };
  const confirmed = startEarly(resolving.then(confirm, () => confirm()));
  const early = startEarly(work({ ...assumed, confirmed }));
  return async (caller) => {
    if (isSame(assumed, caller)) return early;
    // Two runs at once would each have the title index follow their own limits.
    await Promise.allSettled([early]);
    return work(caller);
  };
}
