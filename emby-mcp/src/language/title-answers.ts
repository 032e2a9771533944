import type { TitleAnswer } from './outcomes.ts';
import type { Wording } from './wording.ts';

/** As much of an overview as anyone will listen to. */
const MAX_PLOT_LENGTH = 300;

/** Its first sentences, ending in a full stop, since a question mark would wait for an answer. */
function opening(overview: string): string {
  const start = overview.replace(/\s+/g, ' ').slice(0, MAX_PLOT_LENGTH);
  const whole =
    overview.length <= MAX_PLOT_LENGTH ? start : (/^.*\p{Ll}{3}[.!?](?= )|^.*(?= )/u.exec(start)?.[0] ?? start);
  return `${whole.replace(/[\s.!?…,;:]+$/, '')}.`;
}

export function sayAboutTitle(wording: Wording, answer: TitleAnswer): string {
  const { item, fact } = answer;
  return wording.say(`about.${fact}`, {
    title: wording.title(item),
    year: item.year?.toString(),
    length: fact === 'length' && answer.runTimeMs ? wording.duration(answer.runTimeMs) : undefined,
    plot: fact === 'plot' && answer.overview ? opening(answer.overview) : undefined,
    progress: fact === 'seen' ? answer.progress : undefined,
  });
}
