import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { shared, spawnNode } from './clock/children.ts';
import { LESS_GARBAGE_COLLECTION, RANDOM_SEED } from './node-flags.ts';

export const PROGRAM = process.env.EMBY_MCP_PROGRAM ?? fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'emby-mcp-test-'));

/** Options as variables: capitals, with lists and objects as JSON. */
export const asVariables = (options) =>
  Object.fromEntries(
    Object.entries(options)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name.toUpperCase(), typeof value === 'object' ? JSON.stringify(value) : String(value)]),
  );

/** Real time also passes while a busy machine does other work. */
const usualLimitMs = () => (shared.children ? 20_000 : 100_000);

/** Polls until `look` gives something truthy, and returns that. */
export async function until(look, limitMs = usualLimitMs()) {
  const began = Date.now();
  // Ever less often, since a look is often a call to the program. A long pause is free only on the virtual clock.
  const pauseMs = () => Math.min(20 + (Date.now() - began) / 5, shared.children ? limitMs / 40 : 500);
  for (; Date.now() - began < limitMs; await sleep(pauseMs())) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up after ${limitMs} ms waiting for ${look}`);
}

/** The log's entries among the whole lines of `text`. */
export const entriesIn = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));

/** A test that cares about memory passes flags of its own. */
export const USUAL_FLAGS = process.env.VITEST ? [LESS_GARBAGE_COLLECTION] : [];

/** Runs the built program in an empty folder, with no variables but those given. */
export function launch(args = [], variables = {}, nodeFlags = USUAL_FLAGS) {
  const folder = temporaryFolder();
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, ...variables };
  const child = spawnNode([RANDOM_SEED, ...nodeFlags, PROGRAM, ...args], { cwd: folder, env });
  const program = {
    child,
    stdout: '',
    stderr: '',
    /** The exit code. */
    exited: once(child, 'close').then(([code]) => {
      rmSync(folder, { recursive: true, force: true });
      return code;
    }),
    logs: () => entriesIn(program.stderr),
    logged: (message) =>
      until(() => {
        const line = program.logs().find(({ msg }) => msg === message);
        if (!line && child.exitCode !== null) throw new Error(`Exited before "${message}":\n${program.stderr}`);
        return line;
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return program.exited;
    },
  };
  child.stdout.on('data', (text) => {
    program.stdout += text;
  });
  child.stderr.on('data', (text) => {
    program.stderr += text;
  });
  return program;
}

export async function runToEnd(args, variables) {
  const program = launch(args, variables);
  return { code: await program.exited, stdout: program.stdout, stderr: program.stderr };
}
