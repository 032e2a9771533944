import { EmbyRefusal } from '../emby/failures.ts';
import { readServerInfo } from '../emby/server-info.ts';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure } from '../runtime/failure.ts';
import { createLogger } from '../runtime/log.ts';
import { PRODUCT_VERSION } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import { playAssumptions, WRITE_ASSUMPTIONS } from '../smoke/acting.ts';
import type { Assumption } from '../smoke/assumption.ts';
import { LIBRARY_CARE_READS } from '../smoke/library-care.ts';
import { LIVE_TV_READS, LIVE_TV_WRITES, liveTvPlays } from '../smoke/live-tv.ts';
import { READ_ASSUMPTIONS } from '../smoke/reading.ts';
import { assemble } from './assemble.ts';

const LIMIT_FOR_EACH_MS = 60_000;

/** A failure's message can name titles and players, so only its kind is reported. */
function kindOf(error: unknown): string {
  if (error instanceof EmbyRefusal) return `HTTP ${error.status}`;
  return isFailure(error) ? error.code : 'unexpected error';
}

/** Tries our assumptions on a real Emby. The report holds no name, title, address or id. */
export async function smoke(settings: Settings, { write, play }: { write?: boolean; play?: string }): Promise<number> {
  const { services, accounts, table } = assemble(
    { ...settings, toolsets: [] },
    createLogger({ level: 'silent', secrets: [] }),
  );
  const principal = accounts.stored();
  const [{ version }, { user }] = await Deadline.run(LIMIT_FOR_EACH_MS, (deadline) =>
    Promise.all([readServerInfo(services.transport, deadline), principal.resolve(deadline)]),
  );
  console.log(
    `emby-mcp ${PRODUCT_VERSION}, Node ${process.version}, Emby ${version}, as ${user.isAdministrator ? 'an administrator' : 'an ordinary user'}`,
  );

  const judge = async ({ statement, holds }: Assumption, deadline: Deadline): Promise<string> => {
    try {
      const held = await holds({
        caller: await principal.resolve(deadline),
        services,
        table,
        callContext: { principal },
      });
      return `${held === undefined ? 'untested' : held ? 'held    ' : 'BROKEN  '} ${statement}`;
    } catch (error) {
      return `BROKEN   ${statement} (${kindOf(error)})`;
    }
  };
  let broken = 0;
  for (const assumption of [
    ...READ_ASSUMPTIONS,
    ...LIVE_TV_READS,
    ...LIBRARY_CARE_READS,
    ...(write ? [...WRITE_ASSUMPTIONS, ...LIVE_TV_WRITES] : []),
    ...(play ? [...playAssumptions(play), ...liveTvPlays(play)] : []),
  ]) {
    const line = await Deadline.run(LIMIT_FOR_EACH_MS, (deadline) => judge(assumption, deadline));
    if (line.startsWith('BROKEN')) broken += 1;
    console.log(line);
  }
  console.log(`${broken} broken`);
  return broken > 0 ? 1 : 0;
}
