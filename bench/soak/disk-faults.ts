import { execFileSync } from 'node:child_process';
import { chmodSync, watch } from 'node:fs';
import { basic } from '../../test/support/bridge.ts';
import { until } from '../../test/support/program.ts';
import { restClient } from '../rig/clients.ts';
import { indexed } from '../rig/product.ts';

const SAVE_LIMIT_MS = 60_000;

const hasLogged = ({ program }, words) => program.logs().some(({ msg }) => msg.includes(words));

/** A user with limits of their own needs a new view of the library, which is saved as soon as it is filled. */
async function provokeSave({ emby, bridge }) {
  const name = `Guest ${crypto.randomUUID()}`;
  const client = restClient(bridge.url, basic(await emby.addUser(name, { BlockedTags: [name] })));
  await client.call('retrieve_server_status');
}

/** A limit on file sizes fails a write part of the way through, as a full disk does. */
function limitFileSize({ bridge, uid }, bytes) {
  execFileSync('prlimit', [`--pid=${bridge.program.child.pid}`, `--fsize=${bytes}:`], { uid, gid: uid });
}

async function failToSave(house, grants) {
  await provokeSave(house);
  await until(() => hasLogged(house.bridge, 'cannot be saved'), SAVE_LIMIT_MS).catch(() =>
    house.ledger.require('saves', false, 'the failed save was not reported in the log'),
  );
  await grants.useDuringFault();
}

/** Each ends with the add-on stopped. */
export const DISK_FAULTS = {
  'The data folder is full': async (house, grants) => {
    limitFileSize(house, 16);
    await failToSave(house, grants);
    await house.stop();
  },
  'The data folder is read-only': async (house, grants) => {
    chmodSync(house.dataDir, 0o500);
    try {
      await failToSave(house, grants);
      await house.stop();
    } finally {
      chmodSync(house.dataDir, 0o700);
    }
  },
  'Killed while saving the index': (house) => killAtFirstWrite(house, 'title-index', provokeSave),
  'Killed while saving a grant': (house, grants) =>
    killAtFirstWrite(house, 'connections', () => grants.useDuringFault()),
};

async function killAtFirstWrite(house, fileName, provoke) {
  const { program } = house.bridge;
  const watcher = watch(house.dataDir, (_, name) => name.startsWith(fileName) && house.stop('SIGKILL'));
  try {
    await provoke(house).catch((error) => house.bridge && Promise.reject(error));
    await until(() => !house.bridge, SAVE_LIMIT_MS);
    await program.exited;
  } finally {
    watcher.close();
  }
}

/** Starts the add-on on what a fault left in its folder. */
export async function startAgain(house) {
  await house.start();
  await indexed(house.bridge);
  house.ledger.require('saves', !hasLogged(house.bridge, 'cannot be used'), 'a saved file was damaged');
}
