import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const queueOf = (player) => player.state.queue.map(({ name }) => name);

/** The lounge plays one film. Another is sent for, and `meanwhile` is done while Emby is slow to look that one up. */
async function whileLookingUp(args, meanwhile) {
  const house = await household();
  const { emby, call } = house;
  emby.players.lounge.play([emby.item('Crimson Ledger').id]);
  const { id } = emby.item('The Marmalade Heist');
  emby.faults.latencyMs = 500;
  const slow = call('control_media_player', { item_ids: id, ...args });
  await until(() => emby.requests.some(({ query }) => query.Ids === id));
  emby.faults.latencyMs = 0;
  const answer = await meanwhile(house);
  await slow;
  return { answer, ...emby.players };
}

describe('a Stop that names no player, while one room plays', () => {
  const stop = ({ call }) => call('control_media_player', { command: 'Stop' });

  test('asks which, if a title is being looked up for another room', async () => {
    const { answer, lounge } = await whileLookingUp({ command: 'PlayNow', player: 'bedroom' }, stop);
    expect(answer).toEqual({
      error: 'ambiguous',
      message: expect.stringMatching(/Lounge TV.*Bedroom TV|Bedroom TV.*Lounge TV/),
    });
    expect(lounge.received).toEqual([]);
  });

  test('stops that room, and the title too, if the title is for the same room', async () => {
    const { answer, lounge } = await whileLookingUp({ command: 'PlayNow', player: 'lounge' }, stop);
    expect([answer.status, answer.player, queueOf(lounge)]).toEqual(['confirmed', 'Lounge TV', []]);
    expect(lounge.received).toHaveLength(1);
  });
});

test('two titles are queued in the order asked, although the first is slower to look up', async () => {
  const last = { command: 'PlayLast', player: 'lounge' };
  const { lounge } = await whileLookingUp(last, ({ call, emby }) =>
    call('control_media_player', { ...last, item_ids: emby.item('Clockwork Tide').id }),
  );
  expect(queueOf(lounge)).toEqual(['Crimson Ledger', 'The Marmalade Heist', 'Clockwork Tide']);
});

test('clear does nothing when it comes with an argument that may have been meant to narrow it', async () => {
  const { emby, call } = await household();
  const titles = ['Crimson Ledger', 'The Marmalade Heist', 'Clockwork Tide'];
  emby.players.lounge.play(titles.map((title) => emby.item(title).id));
  const answer = await call('edit_player_queue', { action: 'clear', except: 'Clockwork Tide' });
  expect([answer.error, queueOf(emby.players.lounge)]).toEqual(['bad_argument', titles]);
});
