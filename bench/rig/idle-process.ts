// An idle hour on the virtual clock, which takes over its whole process. See sections/idle.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import { startVirtualClock } from '../../test/support/clock.ts';
import { startHousehold } from '../../test/support/household.ts';

const SETTLE_MS = 60_000;
const HOUR_MS = 3_600_000;

const { users } = JSON.parse(process.argv[2]);
const stopClock = await startVirtualClock();
const { emby, bridge, close } = await startHousehold();
const guests = Array.from({ length: users - 1 }, (_, at) => bridge.as(emby.addUser(`Guest ${at}`)));
for (const client of [bridge, ...guests]) {
  await client.indexed();
  await client.call('search_for_item', { title_or_album: 'clockwerk tide' });
}
emby.players.lounge.play([emby.item('Clockwork Tide').id]);
await sleep(SETTLE_MS);
const before = emby.requestCount;
emby.requests.length = 0;
await sleep(HOUR_MS);
const requests = emby.requestCount - before;
const itemQueries = emby.requests.filter(({ path }) => path.endsWith('/Items')).length;
await close();
await stopClock();
process.send({ requests, itemQueries });
