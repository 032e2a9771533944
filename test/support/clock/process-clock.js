import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import FakeTimers from '@sinonjs/fake-timers';

const FAKED = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'];
const SOCKET_METHODS = ['emit', '_write', '_writev'];
/** Node's names for work that ends by itself: file and socket requests, and `setImmediate`. */
const UNFINISHED = /Req|Immediate|(Connect|Write|Shutdown)Wrap/;
/** `performance.now()` is never 0 in a real process, and lru-cache takes 0 for "no time". */
const UPTIME_MS = 1000;

/** Stops this process's clock at `now`, and watches whether the process is at work. */
export function installClock(now) {
  const realNow = Date.now;
  const clock = FakeTimers.install({ now: now - UPTIME_MS, toFake: FAKED, shouldClearNativeTimers: true });
  clock.tick(UPTIME_MS);
  syncBuiltinESMExports();
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException('The operation timed out', 'TimeoutError')), ms);
    return controller.signal;
  };

  let usedSocket = false;
  for (const name of SOCKET_METHODS) {
    const original = Socket.prototype[name];
    Socket.prototype[name] = function (...args) {
      usedSocket = true;
      return original.apply(this, args);
    };
  }

  return {
    tick: (ms) => clock.tick(ms),
    /** Changes the date, but not how long any timer has to wait. */
    setToRealTime: () => clock.setSystemTime(realNow()),
    /** Takes in what has arrived, and says whether anything happened since the last report or is still under way. */
    async report() {
      await new Promise(setImmediate);
      await new Promise(setImmediate);
      const isBusy = usedSocket || process.getActiveResourcesInfo().some((name) => UNFINISHED.test(name));
      usedSocket = false;
      const next = clock.timerHeap?.peek();
      return { isBusy, nextTimerMs: next && next.callAt - clock.now };
    },
  };
}
