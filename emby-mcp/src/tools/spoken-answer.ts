import type { Language } from '../language/languages.ts';
import type { Outcome } from '../language/outcomes.ts';
import { speak } from '../language/speech.ts';
import type { Decision } from '../playback/resolve/decision.ts';

/** A tool's answer that is also for saying aloud. */
export class SpokenAnswer {
  constructor(
    readonly status: string,
    readonly outcome: Outcome,
    private readonly language: Language,
    private readonly fields: object = {},
    /** What a conversation goes on from. It is not part of the result. */
    readonly decision?: Decision,
  ) {}

  get result(): object {
    return { status: this.status, speech: speak(this.outcome, this.language), ...this.fields };
  }
}
