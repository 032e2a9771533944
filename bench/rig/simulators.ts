import { fork } from 'node:child_process';
import { once } from 'node:events';

const EMBY_METHODS = [
  'updateItem',
  'setProviders',
  'item',
  'addItem',
  'removeItem',
  'addUser',
  'issueToken',
  'setUserData',
];

/** Runs a script of the benchmark in a process of its own, and waits for its first message. */
export async function startProcess(script, options) {
  const child = fork(script, [JSON.stringify(options)], {
    execArgv: ['--import', 'tsx', '--max-old-space-size=4096'],
    serialization: 'advanced',
  });
  const exited = once(child, 'exit');
  const died = exited.then(([code, signal]) => Promise.reject(new Error(`${script} ended with ${signal ?? code}.`)));
  const [greeting] = await Promise.race([once(child, 'message'), died]);
  const close = () => {
    child.kill();
    return exited;
  };
  return { child, greeting, close };
}

/**
 * The simulators in a process of their own, holding the built-in titles or a `catalogue`, plus `generated` items.
 * `ask('emby.players.lounge.play', ids)` calls a function there, or reads a value.
 */
export async function startSimulators(options = {}) {
  const { child, greeting, close } = await startProcess(new URL('simulators-process.ts', import.meta.url), options);
  const waiting = new Map();
  let lastId = 0;
  child.on('message', ({ id, json, error }) => {
    if (error) waiting.get(id).reject(error);
    else waiting.get(id).resolve(JSON.parse(json).value);
    waiting.delete(id);
  });
  const ask = (path, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      child.send({ id: lastId, path, args });
    });

  const emby = {
    ...greeting.emby,
    ...Object.fromEntries(EMBY_METHODS.map((name) => [name, (...args) => ask(`emby.${name}`, ...args)])),
    async addPlayer(spec) {
      await ask('addPlayer', spec);
      const remote = (method) => (argument) => ask(`emby.players.${spec.name}.${method}`, argument);
      return { name: spec.name, play: remote('play'), jumpTo: remote('jumpTo') };
    },
  };
  /** The requests that reach Emby during `work`. */
  const record = async (work) => {
    await ask('startRecording');
    await work();
    return ask('stopRecording');
  };
  return { emby, home: greeting.home, ask, record, close };
}
