// Loaded ahead of the built program with `node --import`, so that its clock follows the test's.
import { installClock } from './process-clock.js';

const clock = installClock(Number(process.env.VIRTUAL_NOW));
process.on('message', async (ms) => {
  clock.tick(ms);
  process.send(await clock.report(), () => undefined);
});
process.channel.unref();
