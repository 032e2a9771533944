import { isUser, knownUsers, pickUser } from '../../access/users.ts';
import { PLAYABLE_TYPES } from '../../emby/item-types.ts';
import { type HistoryEntry, readHistory } from '../../library/care/history.ts';
import { DAY_MS, type LocalTime } from '../../live-tv/local-time.ts';
import { type Period, readPeriod, spanOf } from '../../live-tv/periods.ts';
import { Failure } from '../../runtime/failure.ts';
import { Listing, pageOf } from '../pager.ts';
import { parsed, text } from '../parameters.ts';
import { itemRow } from '../rows.ts';
import { count, itemTypes } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';

const USUAL_DAYS = 7;
const ROWS_PER_PAGE = 25;

function readDay(given: string): Period | undefined {
  const period = readPeriod(given.replace(/^last night$/i, 'yesterday night').replace(/^last /i, ''));
  return typeof period === 'object' && period.at === undefined && typeof period.time !== 'number' ? period : undefined;
}

function viewingRow({ at, endedAt, user, item, text: sentence }: HistoryEntry, clock: LocalTime): object {
  return {
    user: user?.name,
    at: clock.format(at),
    until: endedAt && clock.format(endedAt).slice(11, 16),
    ...(item && { ...itemRow(item), premiere_date: undefined, played: undefined }),
    text: item && user ? undefined : sentence,
    may_be_only_marked: sentence === undefined || undefined,
  };
}

export const watchHistory = defineTool({
  name: 'retrieve_watch_history',
  toolset: 'admin',
  access: 'manage',
  effect: 'reads',
  description: 'List who watched what and when, newest first.',
  parameters: {
    user: text('One or several; default everyone'),
    when: parsed(
      text('today, yesterday, last night, a weekday or a date'),
      'a day such as yesterday, last night, friday or 2027-03-28. For longer, give days',
      readDay,
    ),
    days: count(366, `Or how far back; default ${USUAL_DAYS}`),
    item_types: itemTypes('Default videos'),
    limit: count(200),
  },
  async run({ user, when, days, item_types, limit = ROWS_PER_PAGE }, { caller, liveTv }) {
    if (when && (days ?? 1) > 1) throw new Failure('bad_argument', 'Give when or days, not both.');
    const types =
      item_types &&
      PLAYABLE_TYPES.filter((type) =>
        item_types.includes(type === 'Episode' && item_types.includes('Series') ? 'Series' : type),
      );
    if (types?.length === 0) throw new Failure('bad_argument', `item_types must be from ${PLAYABLE_TYPES.join(', ')}.`);
    const [everyone, clock] = await Promise.all([knownUsers(caller), liveTv.localTime(caller.emby)]);
    const names = everyone.some((each) => isUser(each, user ?? '')) ? [user ?? ''] : user?.split(/,| and /);
    const users = names?.map((name) => pickUser(everyone, name.trim()));
    const now = Date.now();
    const span = when ? spanOf(when, clock, now, -1) : { from: now - (days ?? USUAL_DAYS) * DAY_MS, until: now };
    // Later plays would shift the rows from one chunk to the next.
    const past = { from: span.from, until: Math.min(span.until, now) };
    return new Listing(
      async (reader, window) => {
        if (!reader.user.isAdministrator) throw new Failure('forbidden', 'That needs an Emby administrator.');
        const { viewings, isWhole } = await readHistory(reader, { span: past, everyone, users, types });
        const rows = viewings.map((viewing) => viewingRow(viewing, clock));
        return pageOf(rows, window, {
          from: clock.format(span.from),
          to: clock.format(span.until),
          partial: !isWhole || undefined,
          note: isWhole ? undefined : 'Too much has been played since then to read it all, so the oldest is left out.',
        });
      },
      { size: limit },
    );
  },
});
