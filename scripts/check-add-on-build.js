// Shows, without a container engine, that emby-mcp/ builds alone: follows the Dockerfile's own steps on a copy of that
// folder, with a scratch folder as each stage's file system, then starts the result and stops it.
// It runs on this machine's Node and shell, so it says nothing about the base image.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADD_ON } from './add-on-manifest.js';

function buildImage(scratch) {
  const context = join(scratch, 'context');
  cpSync(ADD_ON, context, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
  const stages = new Map();
  let stage;
  const inStage = (path) => join(stage.root, posix.resolve(stage.workdir, path));

  const steps = {
    ARG() {},
    EXPOSE() {},
    FROM(words) {
      stage = { root: join(scratch, `stage-${stages.size}`), workdir: '/', env: {} };
      stages.set(words[2], stage);
    },
    WORKDIR([path]) {
      stage.workdir = path;
      mkdirSync(inStage('.'), { recursive: true });
    },
    COPY(words) {
      const from = /^--from=(.+)/.exec(words[0])?.[1];
      const target = words.at(-1);
      for (const source of words.slice(from ? 1 : 0, -1)) {
        const destination = inStage(target.endsWith('/') ? target + basename(source) : target);
        cpSync(join(from ? stages.get(from).root : context, source), destination, { recursive: true });
      }
    },
    RUN(words) {
      execSync(words.join(' '), { cwd: inStage('.'), env: { ...process.env, ...stage.env }, stdio: 'inherit' });
    },
    ENV(pairs) {
      Object.assign(stage.env, Object.fromEntries(pairs.map((pair) => pair.split('='))));
    },
    ENTRYPOINT(words) {
      stage.command = JSON.parse(words.join(' ')).map((word) => (word.startsWith('/') ? inStage(word) : word));
    },
  };

  for (const line of readFileSync(join(context, 'Dockerfile'), 'utf8').split('\n')) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [instruction, ...words] = line.trim().split(/\s+/);
    assert(instruction in steps, `This script cannot follow: ${line}`);
    console.log(line);
    steps[instruction](words);
  }
  return stage;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function waitUntilHealthy(url, child) {
  for (let attempt = 0; attempt < 300 && child.exitCode === null; attempt++) {
    if ((await fetch(url).catch(() => undefined))?.ok) return;
    await sleep(100);
  }
  assert.fail('The built program never became healthy.');
}

async function startAndStop({ root, command: [program, ...args], env }) {
  const address = `127.0.0.1:${await freePort()}`;
  const child = spawn(program, args, {
    cwd: root,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: {
      ...env,
      PATH: process.env.PATH,
      MCP_LISTEN_ADDR: address,
      EMBY_SERVER_URL: `http://127.0.0.1:${await freePort()}`,
      DATA_DIR: join(root, 'data'),
    },
  });
  try {
    await waitUntilHealthy(`http://${address}/healthz`, child);
    child.kill('SIGTERM');
    assert.deepEqual(await once(child, 'exit', { signal: AbortSignal.timeout(10_000) }), [0, null]);
  } finally {
    child.kill('SIGKILL');
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'emby-mcp-image-'));
try {
  // Started as root, the program becomes another user, who must still be able to read it.
  chmodSync(scratch, 0o755);
  await startAndStop(buildImage(scratch));
  console.log('The add-on builds alone, starts, and stops cleanly.');
} finally {
  rmSync(scratch, { recursive: true });
}
