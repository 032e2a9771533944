import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LocalTime } from '../../emby-mcp/src/live-tv/local-time.ts';
import { readPeriod, spanOf } from '../../emby-mcp/src/live-tv/periods.ts';
import { anyText, seeded } from '../search/scoring/arbitraries.ts';

test.each([
  ['Europe/London', '2027-01-02T12:00Z', 'tonight', '2027-01-02T18:00+00:00', '2027-01-03T03:59+00:00'],
  ['Europe/London', '2027-01-03T00:30Z', 'Tonight', '2027-01-03T00:30+00:00', '2027-01-03T03:59+00:00'],
  ['Europe/London', '2027-01-02T23:00Z', '0:30', '2027-01-03T00:30+00:00', '2027-01-03T00:30+00:00'],
  ['Europe/London', '2027-03-27T12:00Z', 'tonight', '2027-03-27T18:00+00:00', '2027-03-28T03:59+01:00'],
  ['Europe/London', '2027-03-27T23:30Z', 'tomorrow', '2027-03-28T00:00+00:00', '2027-03-28T23:59+01:00'],
  ['Europe/Berlin', '2027-10-30T12:00Z', 'sunday at 8:15 pm', '2027-10-31T20:15+01:00', '2027-10-31T20:15+01:00'],
  ['America/Los_Angeles', '2027-01-03T03:00Z', 'tomorrow night', '2027-01-03T18:00-08:00', '2027-01-04T03:59-08:00'],
  ['Asia/Kolkata', '2027-12-31T19:00Z', 'today', '2028-01-01T00:30+05:30', '2028-01-01T23:59+05:30'],
  ['Pacific/Auckland', '2027-12-30T00:00Z', '01-02', '2028-01-02T00:00+13:00', '2028-01-02T23:59+13:00'],
  ['UTC', '2027-01-02T12:00Z', '2027-01-05T20:00+01:00', '2027-01-05T19:00+00:00', '2027-01-05T19:00+00:00'],
])('in %s at %s, "%s" is from %s to %s', (zone, now, words, from, until) => {
  const clock = new LocalTime(zone);
  const span = spanOf(readPeriod(words), clock, Date.parse(now));
  expect([clock.format(span.from), clock.format(span.until)]).toEqual([from, until]);
});

test.each(['soon', '25:00', '13pm', '2027-13-01', '2027-02-30', '04-31', 'at'])('"%s" is no period', (words) => {
  expect(readPeriod(words)).toBeUndefined();
});

test('whatever is read as a period has real times', () => {
  const parts = fc.constantFrom('friday', 'tonight', '02-30', '2027-02-31', '12', ':30', 'am', ' ', 'T', 'Z', '-');
  const property = fc.property(
    fc.oneof(
      anyText,
      fc.array(parts, { maxLength: 5 }).map((some) => some.join('')),
    ),
    (words) => {
      const period = readPeriod(words);
      const { from, until } = period ? spanOf(period, new LocalTime('Europe/Rome'), 1.8e12) : { from: 0, until: 0 };
      expect(from + until).not.toBeNaN();
    },
  );
  fc.assert(property, seeded);
});
