import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { CLIENT_KINDS, mcpOverHttp } from '../support/mcp.ts';

useVirtualClock();

const CALL = { name: 'search_for_item', arguments: { title_or_album: 'Velvet Semaphore' } };

/** A fetch that fails, as Home Assistant's client does, when a response stays silent. */
function impatientFetch(onSilence) {
  return async (url, init) => {
    const timer = setTimeout(onSilence, 3000);
    const response = await fetch(url, init);
    const watched = new TransformStream({
      transform(chunk, controller) {
        timer.refresh();
        controller.enqueue(chunk);
      },
    });
    timer.refresh();
    const done = () => clearTimeout(timer);
    if (!response.body) done();
    response.body?.pipeTo(watched.writable).then(done, done);
    return new Response(response.body && watched.readable, response);
  };
}

async function stalledHousehold(cleanUp) {
  const { emby, bridge } = await household({}, { cleanUp });
  const silences = [];
  const fetch = impatientFetch(() => silences.push(Date.now()));
  const stall = () => Object.assign(emby.faults, { mode: 'stall' });
  return { url: `${bridge.url}/mcp`, fetch, silences, stall };
}

describe('while Emby stalls, /mcp is never silent for 3 s', () => {
  test.for(CLIENT_KINDS)('for the %s client', async (kind, { onTestFinished }) => {
    const { url, fetch, silences, stall } = await stalledHousehold(onTestFinished);
    const mcp = await mcpOverHttp(url, { kind, fetch });
    onTestFinished(mcp.close);
    stall();
    expect(await mcp.call(CALL.name, CALL.arguments)).toMatchObject({ error: 'emby_too_slow' });
    expect(silences).toEqual([]);
  });

  test('for a client with no session that takes only JSON', async ({ onTestFinished }) => {
    const { url, fetch, silences, stall } = await stalledHousehold(onTestFinished);
    stall();
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: CALL });
    const response = await fetch(url, { method: 'POST', headers: { accept: 'application/json' }, body });
    expect(response.headers.get('content-type')).toBe('application/json');
    expect((await response.json()).result.content[0].text).toContain('emby_too_slow');
    expect(silences).toEqual([]);
  });
});
