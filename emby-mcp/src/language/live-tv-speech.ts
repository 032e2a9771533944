import type { LiveTvOutcome, SpokenProgram } from './live-tv-outcomes.ts';
import type { Wording } from './wording.ts';

const DAY_MS = 86_400_000;

function sayTime(wording: Wording, start: string, now: string): string {
  const days = (Date.parse(start.slice(0, 10)) - Date.parse(now.slice(0, 10))) / DAY_MS;
  // The small hours belong to the night before, to anyone who is still up.
  const isTonight = days === 1 && start.slice(11, 13) < '04' && now.slice(11, 13) >= '04';
  const day = days === 0 || isTonight ? 'today' : days === 1 ? 'tomorrow' : 'later';
  const format = (options: Intl.DateTimeFormatOptions): string =>
    new Date(`${start.slice(0, 16)}Z`).toLocaleString(wording.say('locale'), { ...options, timeZone: 'UTC' });
  return wording.say('live.time', {
    day: Date.parse(start) <= Date.parse(now) ? 'now' : day,
    time: format({ timeStyle: 'short' }),
    date: format({ weekday: 'long', day: 'numeric', month: 'long' }),
  });
}

function sayProgram(wording: Wording, { title, channel, start, isSeries }: SpokenProgram, now: string): string {
  return wording.say('live.entry', {
    title: isSeries ? wording.say('live.series', { title }) : title,
    channel,
    when: start && sayTime(wording, start, now),
  });
}

export function sayLiveTv(wording: Wording, outcome: LiveTvOutcome): string {
  const { what, now } = outcome;
  if ('programs' in outcome) {
    const { programs, more = 0, channel } = outcome;
    const named = programs.map((program) => sayProgram(wording, program, now));
    if (what === 'which')
      return wording.say(named.length > 1 ? 'ask.doYouMean' : 'ask.didYouMean', { choices: wording.either(named) });
    const entries = wording.all([...named, ...(more > 0 ? [wording.say('item.more', { more })] : [])]);
    return wording.say(`live.${what}`, { entries, channel, count: programs.length });
  }
  if (!('program' in outcome)) return wording.say(`live.${what}`);
  const { program, rivals = [] } = outcome;
  return wording.say(`live.${what}`, {
    title: program.title,
    channel: program.channel,
    isSeries: program.isSeries ?? false,
    when: program.start && sayTime(wording, program.start, now),
    entry: sayProgram(wording, program, now),
    rivals: wording.all([...new Set(rivals)]) || undefined,
  });
}
