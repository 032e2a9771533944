import { ENGLISH, type Language } from '../../language/languages.ts';
import type { Outcome } from '../../language/outcomes.ts';
import type { RoomOutcome } from '../../language/room-outcomes.ts';
import type { Player } from '../../players/player.ts';
import { Failure, isFailure } from '../../runtime/failure.ts';
import { SpokenAnswer } from '../spoken-answer.ts';

/** From the least that can be said of a request to the most. Several rooms together get the least. */
const STATUS_ORDER = ['unconfirmed', 'waking', 'sent'];

export function roomAnswer(status: string, outcome: RoomOutcome, fields: object = {}): SpokenAnswer {
  return new SpokenAnswer(status, outcome, ENGLISH, { player: outcome.player, ...fields });
}

export function previewedIn({ name: player }: Player): SpokenAnswer {
  return new SpokenAnswer('preview', { kind: 'wouldControl' }, ENGLISH, { player });
}

function failedIn({ name: player }: Player, { code, spoken }: Failure): Outcome[] {
  const reason = { kind: 'failed', code, spoken } as const;
  return spoken && 'player' in spoken && spoken.player === player
    ? [reason]
    : [{ kind: 'room', event: 'failed', player }, reason];
}

/** Acts in every room at once. What goes wrong in one does not hold up the others, and the answer tells of each. */
export async function inEachRoom(
  players: readonly Player[],
  act: (player: Player) => Promise<SpokenAnswer>,
  language: Language = ENGLISH,
): Promise<SpokenAnswer> {
  const keepFailure = (error: unknown): Failure => {
    if (isFailure(error)) return error;
    throw error;
  };
  const rooms = await Promise.all(
    players.map(async (player) => [player, await act(player).catch(keepFailure)] as const),
  );
  const rows = rooms.map(([{ name }, result]) => ({
    player: name,
    ...(isFailure(result) ? result.toJSON() : { status: result.status, ...result.fields }),
  }));
  const failures = rooms.flatMap(([, result]) => (isFailure(result) ? result : []));
  const [first] = failures;
  if (first && failures.length === rooms.length) {
    const message = [...new Set(failures.map((failure) => failure.message))].join(' ');
    throw new Failure(first.code, message, { spoken: first.spoken, players: rows });
  }
  const statuses = new Set(rooms.map(([, result]) => (isFailure(result) ? 'unconfirmed' : result.status)));
  const [only = 'unconfirmed'] = statuses;
  const status = statuses.has('not_found') && statuses.size > 1 ? 'unconfirmed' : only;
  const outcomes = [
    ...rooms.flatMap(([, result]) => (isFailure(result) ? [] : result.outcome)),
    ...rooms.flatMap(([player, result]) => (isFailure(result) ? failedIn(player, result) : [])),
  ];
  return new SpokenAnswer(
    STATUS_ORDER.find((each) => statuses.has(each)) ?? status,
    { kind: 'inTurn', outcomes },
    language,
    { players: rows },
  );
}
