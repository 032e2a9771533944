import type { Language } from '../language/languages.ts';
import type { Outcome } from '../language/outcomes.ts';
import { speak } from '../language/speech.ts';
import { Wording } from '../language/wording.ts';

/**
 * What to say where the microphone will not reopen. A bare "yes" would then go to Home Assistant, so a question that
 * names no request to make adds how to address the answer to us.
 */
export function speakWithoutListening(outcome: Outcome, language: Language): string {
  const speech = speak(outcome, language);
  const isChoice = outcome.kind === 'whichTitle' || outcome.kind === 'whichPlayer';
  const namesRequests = isChoice && !outcome.takesAnswer && !(outcome.kind === 'whichTitle' && outcome.isNear);
  if (namesRequests || !speech.endsWith('?')) return speech;
  const hasSeveral = isChoice && (outcome.kind === 'whichTitle' ? outcome.choices : outcome.players).length > 1;
  return `${speech} ${new Wording(language).say(hasSeveral ? 'voice.sayChoice' : 'voice.sayYes')}`;
}
