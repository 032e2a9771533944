/** Each user has one favourite and a place in one series, so that an answer shows whose it is. */
const TASTES = {
  admin: { favourite: 'Velvet Semaphore', watched: [], next: 'The Wobbly Wheelbarrow' },
  adult: { favourite: 'Clockwork Tide', watched: ['The Wobbly Wheelbarrow'], next: 'A Hole in the Kite' },
  child: {
    favourite: 'The Snowglobe Express',
    watched: ['The Wobbly Wheelbarrow', 'A Hole in the Kite'],
    next: 'The Teapot Boat',
  },
};

/** It is playing in the lounge. No question spells it this way, so no answer can merely be repeating it. */
export const HIDDEN_FROM_CHILD = 'Crimson Ledger';

export async function arrangeSecrets({ emby, ask }) {
  const idOf = async (name) => (await emby.item(name)).id;
  for (const [role, { favourite, watched }] of Object.entries(TASTES)) {
    const { id } = emby.users[role];
    await emby.setUserData(id, await idOf(favourite), { favorite: true });
    for (const episode of watched) await emby.setUserData(id, await idOf(episode), { played: true });
  }
  await ask('emby.players.lounge.play', [await idOf(HIDDEN_FROM_CHILD)]);
  await ask('emby.players.bedroom.play', [await idOf('Pip and the Paper Dragon')]);
}

/** `isTheirs` says whether a successful result is the one for that user. */
export const QUESTIONS = [
  {
    tool: 'search_for_item',
    args: { view: 'favorites' },
    isTheirs: ({ items }, { role }) => items.map(({ title }) => title).join() === TASTES[role].favourite,
  },
  {
    tool: 'retrieve_next_episode',
    args: { series_name: 'Bramble and Button' },
    isTheirs: ({ title, user }, { role, name }) => title === TASTES[role].next && user === name,
  },
  {
    tool: 'retrieve_server_status',
    isTheirs: ({ user, problem }, { name }) => problem !== undefined || user.user_name === name,
  },
  {
    tool: 'retrieve_item_details',
    args: { item_id: TASTES.child.favourite },
    isTheirs: ({ favorite, user }, { role, name }) => favorite === (role === 'child') && user === name,
  },
  { tool: 'search_for_item', args: { title_or_album: 'crimson leger' } },
  { tool: 'search_for_item', args: { genre_name: 'Crime', broadcast_release_years: '2008', limit: 3 } },
  { tool: 'retrieve_next_search_chunk' },
  { tool: 'retrieve_player_list' },
  { tool: 'control_media_player', args: { player: 'Bedroom TV', command: 'Message', value: 'Dinner is ready' } },
];
