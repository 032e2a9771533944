import type { Json } from '../emby/wire.ts';
import { ServiceError } from './service-error.ts';

/** A voice satellite that can ask questions, and the person in front of it. */
export class SimulatedSatellite {
  state: 'idle' | 'listening' | 'processing' | 'responding' = 'idle';
  /** Its questions and announcements so far. */
  readonly announced: string[] = [];
  /** What the person will say to the next questions. After these there is silence. */
  readonly answers: string[] = [];

  ask(question: string): Json {
    this.announced.push(question);
    const sentence = this.answers.shift();
    if (sentence === undefined) throw new ServiceError('home_assistant_error', 'No answer received from the satellite');
    return { id: null, sentence, slots: {} };
  }
}
