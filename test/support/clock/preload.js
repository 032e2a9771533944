// Loaded ahead of the built program with `node --import`, so that its clock follows the test's.
import { installClock } from './process-clock.js';

const clock = installClock(Number(process.env.VIRTUAL_NOW));
process.on('message', async (ms) => {
  clock.tick(ms);
  process.send(await clock.report(), () => undefined);
});
// If the test's process is killed, this clock would stand still and the program would never end.
process.on('disconnect', () => process.exit(1));
process.channel.unref();
