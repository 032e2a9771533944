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
    readonly fields: object = {},
    /** What a conversation goes on from. It is not part of the result. */
    readonly decision?: Decision,
  ) {}

  /** The same answer, with one more thing to say. */
  followedBy(outcome: Outcome, fields: object): SpokenAnswer {
    const both = { kind: 'inTurn', outcomes: [this.outcome, outcome] } as const;
    return new SpokenAnswer(this.status, both, this.language, { ...this.fields, ...fields }, this.decision);
  }

  get result(): object {
    return { status: this.status, speech: speak(this.outcome, this.language), ...this.fields };
  }
}
