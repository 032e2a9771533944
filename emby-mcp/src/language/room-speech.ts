import type { Outcome } from './outcomes.ts';
import type { RoomOutcome } from './room-outcomes.ts';
import type { Wording } from './wording.ts';

export function sayRoom(wording: Wording, outcome: RoomOutcome): string {
  const { player, event } = outcome;
  if (event === 'controlled') return wording.say('room.controlled', { player, command: outcome.command });
  if (event !== 'timer') return wording.say(`room.${event}`, { player });
  const { remainingMs, itemsLeft = 1, turnsOff } = outcome.timer;
  const when =
    remainingMs === undefined
      ? wording.say('room.afterItems', { count: itemsLeft })
      : wording.say('room.afterTime', { length: wording.duration(remainingMs) });
  return wording.say('room.timer', { player, when, turnsOff });
}

/** Several outcomes, one after another. Rooms of which the same would be said share a sentence. */
export function sayInTurn(wording: Wording, outcomes: readonly Outcome[], say: (outcome: Outcome) => string): string {
  const groups = new Map<string, { outcome: Outcome; players: Set<string> }>();
  for (const outcome of outcomes.flatMap((each) => (each.kind === 'inTurn' ? each.outcomes : each))) {
    const isOfRoom = outcome.kind === 'room' || outcome.kind === 'started';
    const key = say(isOfRoom ? { ...outcome, player: '' } : outcome);
    const group = groups.get(key) ?? { outcome, players: new Set() };
    if (isOfRoom) group.players.add(outcome.player);
    groups.set(key, group);
  }
  return [...groups.values()]
    .map(({ outcome, players }) =>
      say('player' in outcome ? { ...outcome, player: wording.all([...players]) } : outcome),
    )
    .join(' ');
}
