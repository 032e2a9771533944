// Runs before each file that uses the virtual clock. Libraries keep the timers that they first see, so a worker's files
// take turns on one clock, which is there before any library loads.
import { installVirtualClock } from '../clock.ts';

const clock = await installVirtualClock();
clock.setToRealTime();
