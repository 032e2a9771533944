import { household } from './household.ts';

export const SECOND = 10_000_000;

export const episodes = (series, names, more = {}) =>
  names.map((name, at) => ({ type: 'Episode', name, series, season: 1, number: at + 1, minutes: 1, ...more }));

/** A household whose lounge TV is on and whose den TV is off, both linked. The bedroom is the child's. */
export async function linkedHousehold({ den: denSpec = {}, link = {}, options = {}, ...how } = {}) {
  const tvs = {};
  let den;
  let player_links;
  const arrange = ({ emby, home }) => {
    const userId = emby.users.adult.id;
    den = emby.addPlayer({ name: 'Den TV', userId, open: false });
    const tv = (name, player, more) =>
      home.addTv({ entityId: `media_player.${name}`, kind: 'webostv', name, player, userId, ...more });
    tvs.lounge = tv('lounge', emby.players.lounge);
    tvs.den = tv('den', den, { off: true, ...denSpec });
    tvs.screen = tv('screen');
    player_links = [
      { names: 'lounge', emby_device_id: 'lounge-tv', ha_entity: tvs.lounge.entityId, ha_source: 'Emby', ...link },
      { names: 'den', emby_device_id: den.deviceId, ha_entity: tvs.den.entityId, ha_source: 'Emby' },
    ];
    return { player_links, ...options };
  };
  const house = await household(arrange, how);
  const { emby, bridge, call } = house;
  return {
    ...house,
    ...emby.players,
    den,
    tvs,
    player_links,
    ids: (...names) => names.map((name) => emby.item(name).id),
    control: (command, value, more) => call('control_media_player', { command, value, ...more }),
    say: async (text, more) =>
      (await fetch(`${bridge.url}/converse`, { method: 'POST', body: JSON.stringify({ text, ...more }) })).json(),
  };
}
