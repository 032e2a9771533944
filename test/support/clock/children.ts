import { spawn } from 'node:child_process';
import { LESS_GARBAGE_COLLECTION } from '../node-flags.ts';

const PRELOAD = new URL('preload.js', import.meta.url).href;

/** This process's virtual clock and the running programs that share it. Both are undefined while time is real. */
export const shared = { clock: undefined, children: undefined };

/** Starts Node on the clock that this test file uses. */
export function spawnNode(args, { cwd, env }) {
  const { children } = shared;
  if (!children) return spawn(process.execPath, args, { cwd, env });
  const child = spawn(process.execPath, [LESS_GARBAGE_COLLECTION, '--import', PRELOAD, ...args], {
    cwd,
    env: { ...env, VIRTUAL_NOW: String(Date.now()) },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  children.add(child);
  return child.once('close', () => children.delete(child));
}

/** Moves a program's clock on, and gives its report. One that exits instead counts as busy. */
export function tickChild(child, ms) {
  return new Promise((resolve) => {
    const onClose = () => resolve({ isBusy: true });
    child.once('close', onClose).once('message', (report) => {
      child.off('close', onClose);
      resolve(report);
    });
    child.send(ms, () => undefined);
  });
}
