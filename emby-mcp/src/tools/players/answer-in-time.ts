import { callerUntil } from '../../access/caller.ts';
import type { Language } from '../../language/languages.ts';
import { tolerate } from '../../runtime/failure.ts';
import { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';

const ANSWER_RESERVE_MS = 200;

/** For the answers that nobody was left to hear. They name no title, since they go in a notification. */
const LATE_PROBLEMS: Readonly<Record<string, string>> = {
  choose: 'Emby answered late, and more than one title or player fits. Ask again.',
  not_found: 'Emby answered late, and has nothing of that to play.',
  unconfirmed: 'Emby answered late, and the app did not start playing.',
};

function problemWith({ status, outcome }: SpokenAnswer): string | undefined {
  return outcome.kind === 'started' && outcome.how === 'replaced' ? undefined : LATE_PROBLEMS[status];
}

/** Runs a request to play. If Emby is too slow for the caller, the answer says so and the request goes on, as a wake does. */
export async function answerInTime(
  context: Context,
  language: Language,
  start: (context: Context) => Promise<SpokenAnswer>,
): Promise<SpokenAnswer> {
  const { caller, playback, isPreview } = context;
  const { deadline } = caller.emby;
  if (isPreview) return start(context);
  const dropped = new AbortController();
  const work = playback.carryOut(deadline, dropped, (extended) =>
    start({ ...context, caller: callerUntil(caller, extended) }),
  );
  // Only the caller's cancelling, or a policy that is not confirmed in time, ends the deadline before the answer.
  const stopListening = deadline.onOver(() => dropped.abort());
  try {
    await deadline
      .within(deadline.remainingMs - ANSWER_RESERVE_MS, (brief) => brief.race(Promise.allSettled([work])))
      .catch(tolerate());
    await caller.confirmed;
    const answer = await (dropped.signal.aborted ? work : Promise.race([work, undefined]));
    if (answer) return answer;
  } finally {
    stopListening();
  }
  const player = playback.requests.playerOf(deadline);
  playback.jobs.reportIfFails(() => playback.requests.playerOf(deadline), work.then(problemWith));
  return new SpokenAnswer('waking', { kind: player ? 'stillStarting' : 'stillLooking' }, language, {
    player: player?.name,
  });
}
