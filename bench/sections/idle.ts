import { atMost, printHeading, printParagraph, printTable } from '../rig/report.ts';
import { startProcess } from '../rig/simulators.ts';

const TARGETS = { requests: 100, itemQueries: 6 };
const USER_COUNTS = [1, 3, 20];

export async function reportIdle() {
  const rows = [];
  for (const users of USER_COUNTS) {
    const { greeting, close } = await startProcess(new URL('../rig/idle-process.ts', import.meta.url), { users });
    await close();
    rows.push([users, atMost(greeting.requests, TARGETS.requests), atMost(greeting.itemQueries, TARGETS.itemQueries)]);
  }
  printHeading('An idle hour');
  printParagraph(
    "Each user has searched once, a film is playing and Emby's socket is up. After a minute, Emby counts the HTTP requests",
    'of the next hour, which passes on a virtual clock.',
  );
  printTable(['Users', 'Requests', 'Item queries'], rows);
}
