import type { Session } from '../../emby/sessions.ts';
import {
  namedPlayer,
  type PlayerAddress,
  type PlayersMeant,
  playersMeant,
  playerToControl,
} from '../../players/choosing.ts';
import type { Player } from '../../players/player.ts';
import { unavailable } from '../../runtime/failure.ts';
import { text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const playerParameters = { player: text(), session_id: text() };

type AddressArguments = Readonly<Partial<Record<'player' | 'session_id' | 'area', string>>>;
type AddressContext = Pick<Context, 'caller' | 'players' | 'playback'>;

const addressOf = ({ player, session_id, area }: AddressArguments): PlayerAddress => ({
  name: player,
  sessionId: session_id,
  area,
});

export function playerNamedIn(
  args: AddressArguments,
  { players, caller }: AddressContext,
  fresh: boolean,
): Promise<Player | undefined> {
  return namedPlayer(players, caller, addressOf(args), fresh);
}

export function playersMeantBy(
  args: AddressArguments,
  { players, caller }: AddressContext,
  fresh: boolean,
): Promise<PlayersMeant> {
  return playersMeant(players, caller, addressOf(args), fresh);
}

export async function addressedPlayer(
  args: AddressArguments,
  context: AddressContext,
  fresh: boolean,
): Promise<Player> {
  return playerToControl(await playersMeantBy(args, context, fresh), context.playback.isBusy);
}

export function controllableSession({ session, staleSession, name }: Player): Session {
  if (session?.isControllable) return session;
  if (staleSession) throw unavailable(`Home Assistant shows ${name} as off.`, { reason: 'tv_off', player: name });
  const why = session?.playback
    ? `The Emby app on ${name} takes no remote commands.`
    : `Emby is not running on ${name}.`;
  throw unavailable(why, { reason: session?.playback ? 'not_supported' : 'app_not_running', player: name });
}
