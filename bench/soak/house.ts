import { readdirSync, rmSync } from 'node:fs';
import { signedIn } from '../../test/support/bridge.ts';
import { temporaryFolder, until } from '../../test/support/program.ts';
import { stdioClient } from '../rig/clients.ts';
import { indexed, launchOnStdio, memoryOf, startProduct } from '../rig/product.ts';
import { startSimulators } from '../rig/simulators.ts';
import { startForwarder } from './forwarder.ts';
import { arrangeSecrets } from './questions.ts';

const NOBODY = 65534;
const PROBE = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];
const STDIO_ROLES = ['admin', 'child'];

/** Not a warning of Node's, nor an error other than a save that the soak made fail. */
const isOrderlyLine = (line) => !/^\(node:\d+\)|"level":"(error|fatal)"/.test(line) || line.includes('cannot be saved');

/** The simulators, the add-on between them and two programs on stdio. The add-on can be stopped and started again. */
export class House {
  dataDir = temporaryFolder();
  /** Root can write anywhere, so the add-on gives that up, as it does in its image. */
  uid = process.getuid() === 0 ? NOBODY : undefined;
  /** The running add-on; absent from just before it is stopped. */
  bridge;
  stdio = {};
  tokens = {};
  revokedTokens = new Set();
  #forwarder;
  #stdioPrograms = [];
  #stoppedOnPurpose = new WeakSet();

  constructor(ledger) {
    this.ledger = ledger;
  }

  async open(items) {
    this.simulators = await startSimulators({ generated: items });
    this.emby = this.simulators.emby;
    await arrangeSecrets(this.simulators);
    await this.#issueTokens();
    this.#forwarder = await startForwarder(() => this.bridge?.remoteUrl);
    this.publicUrl = this.#forwarder.url;
    await this.start();
    for (const role of STDIO_ROLES) {
      const program = launchOnStdio(this.simulators, signedIn(this.emby, this.emby.users[role]));
      this.#stdioPrograms.push(this.#watch(program));
      this.stdio[role] = await stdioClient(program);
    }
    await Promise.all([this.bridge, ...Object.values(this.stdio)].map(indexed));
  }

  /** The clients that hold a token are given a new one, as signing in again would. */
  async revokeTokens() {
    for (const token of Object.values(this.tokens)) this.revokedTokens.add(token);
    await this.simulators.ask('emby.revokeTokens');
    await this.#issueTokens();
  }

  async #issueTokens() {
    for (const [role, { id }] of Object.entries(this.emby.users)) this.tokens[role] = await this.emby.issueToken(id);
  }

  async start() {
    const { url, token } = this.simulators.home;
    const variables = { DATA_DIR: this.dataDir, HA_URL: url, HA_TOKEN: token, RUN_AS_USER: this.uid };
    const options = { remote_clients: true, public_url: this.publicUrl, ha_url: undefined, ha_token: undefined };
    this.bridge = await startProduct(this.simulators, options, { addOn: true, variables, nodeFlags: PROBE });
    this.#watch(this.bridge.program);
  }

  async stop(signal) {
    const program = this.bridge?.program;
    this.bridge = undefined;
    if (program) await this.#end(program, signal);
  }

  descriptors() {
    return readdirSync(`/proc/${this.bridge.program.child.pid}/fd`).length;
  }

  async sample() {
    const { program } = this.bridge;
    const readings = () => program.logs().filter(({ msg }) => msg === 'Live memory');
    const { length } = readings();
    program.child.kill('SIGUSR2');
    const { mebibytes } = await until(() => readings()[length]);
    return { live: mebibytes, rss: memoryOf(program), descriptors: this.descriptors() };
  }

  async close() {
    await Promise.all([this.stop(), ...this.#stdioPrograms.map((program) => this.#end(program))]);
    this.#forwarder?.close();
    await this.simulators?.close();
    const drafts = readdirSync(this.dataDir).filter((name) => !/\.(json|bin)$/.test(name));
    for (const name of drafts) this.ledger.count(`Drafts of ${name.split('.')[0]} left by kills`);
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  #end(program, signal) {
    this.#stoppedOnPurpose.add(program);
    return program.stop(signal);
  }

  #watch(program) {
    const { ledger } = this;
    program.exited.then((code) => {
      const isOrderly = this.#stoppedOnPurpose.has(program) && (code === 0 || program.child.signalCode === 'SIGKILL');
      ledger.require('alive', isOrderly, `exited with ${code}: ${program.stderr.slice(-500)}`);
      for (const line of program.stderr.split('\n').filter(Boolean)) {
        ledger.require('alive', isOrderlyLine(line), line.slice(0, 500));
        ledger.require('private', !this.holdsSecret(line), `a log line holds a secret: ${line.slice(0, 200)}`);
      }
    });
    return program;
  }

  holdsSecret(text) {
    const passwords = Object.values(this.emby.users).map(({ password }) => password);
    return [...passwords, ...Object.values(this.tokens), ...this.revokedTokens].some((secret) => text.includes(secret));
  }
}
