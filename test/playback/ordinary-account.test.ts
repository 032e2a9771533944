import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';

useVirtualClock();

/** A parent who is no administrator, and may control the child's TV. */
async function parentAndChild(options = {}) {
  const { emby, bridge } = await household(options, { simulator: { channels: builtInLineup() } });
  const parent = emby.addUser('Parent', { EnableRemoteControlOfOtherUsers: true });
  const play = (title) => bridge.as(parent).call('play_media', { title, player: 'bedroom' });
  return { emby, play, bedroom: emby.players.bedroom };
}

test("an account that is no administrator keeps to the limits of the TV's user", async () => {
  const { play, bedroom } = await parentAndChild();
  expect([(await play('Midnight Abattoir')).error, bedroom.received]).toEqual(['forbidden', []]);
  expect(await play('The Marmalade Heist')).toMatchObject({ status: 'playing', user: 'Parent' });
});

test('it tunes no channel there, since the limits on live TV are in a policy that it cannot read', async () => {
  const { play, bedroom } = await parentAndChild();
  expect(await play('Nightfall')).toMatchObject({
    error: 'forbidden',
    message: expect.stringContaining('administrator'),
  });
  expect(bedroom.received).toEqual([]);
});

test('it starts nothing there if Emby will not say what that user sees', async () => {
  const { play, bedroom } = await parentAndChild(async ({ emby }) => {
    const relay = createServer((incoming, outgoing) => {
      const { url, method, headers } = incoming;
      if (url.includes(`/Users/${emby.users.child.id}/`)) return outgoing.writeHead(403).end();
      const forward = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      return incoming.pipe(request(emby.url + url, { method, headers }, forward).on('error', () => outgoing.destroy()));
    }).on('upgrade', (_, socket) => socket.destroy());
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => relay.close());
    return { emby_server_url: `http://127.0.0.1:${relay.address().port}` };
  });
  expect((await play('The Marmalade Heist')).message).toContain('does not show this account the limits of Kid');
  expect(bedroom.received).toEqual([]);
});
