import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLogger, redact } from '../emby-mcp/src/runtime/log.ts';

function capture({ level = 'DEBUG', secrets = [] } = {}) {
  const lines = [];
  const log = createLogger({ level, secrets }, { write: (line) => lines.push(line) });
  return { log, lines, last: () => JSON.parse(lines.at(-1)) };
}

test('writes JSON lines at or above its level', () => {
  const { log, lines, last } = capture({ level: 'WARN' });
  log.info('quiet');
  log.warn({ count: 2 }, 'one\ntwo');
  expect(lines).toHaveLength(1);
  expect(last()).toEqual({ time: expect.any(String), level: 'warn', msg: 'one\ntwo', count: 2 });
});

describe('redaction', () => {
  test.each([
    ...['password', 'Pw', 'NewPw', 'ProfilePin', 'token', 'AccessToken', 'X-Emby-Token', 'confirm_token', 'api_key'],
    ...['authorization', 'client_secret', 'cookie', 'Path', 'FileName', 'file_path', 'Locations', 'PathInfos'],
  ])('%s, at any depth', (key) => {
    const { log, lines } = capture();
    const body = { Items: [{ Name: 'Alien', Sources: [{ [key]: 'private' }] }] };
    log
      .child({ [key]: 'private' })
      .debug({ body, result: JSON.stringify(body), cut: JSON.stringify(body).slice(0, -6) });
    expect(lines[0]).not.toContain('priva');
    expect(lines[0]).toContain('Alien');
    expect(redact(body)).toEqual({ Items: [{ Name: 'Alien', Sources: [{ [key]: '[redacted]' }] }] });
  });

  test('leaves ordinary data alone', () => {
    const item = { Name: 'Basic Instinct', HasPassword: true, ProductionLocations: ['US'], Keywords: ['a'], Id: 1 };
    const { log, last } = capture();
    log.info({ item });
    expect(last().item).toEqual(item);
    expect(redact(item)).toEqual(item);
  });

  test.each([
    'GET /Items?api_key=private&Limit=1',
    'ws://emby/embywebsocket?X-Emby-Token=private',
    'http://sam:private@emby/',
    'Bearer private-private-private',
    'Authorization: Basic private=',
    'Emby Client="x", Token="private"',
  ])('scrubs %s from messages and errors', (message) => {
    const { log, lines } = capture();
    log.error(new Error(message));
    expect(lines[0]).not.toContain('private');
    expect(lines[0]).toContain('[redacted]');
  });

  test('scrubs keys from the URLs in an answer', () => {
    expect(redact({ DirectStreamUrl: '/stream?api_key=abc&x=1' })).toEqual({
      DirectStreamUrl: '/stream?api_key=[redacted]&x=1',
    });
  });

  test('a short password does not unmask a token', () => {
    const { log, last } = capture({ secrets: ['key'] });
    log.info('/Items?api_key=keyed-in&Limit=1');
    expect(last().msg).toBe('/Items?api_[redacted]=[redacted]&Limit=1');
  });

  test('a known secret never shows, however it is spelt', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (tail) => {
        const secret = `ZQ${tail}QZ`;
        const { log, lines, last } = capture({ secrets: ['', secret] });
        log.info({ url: `/x?q=${encodeURIComponent(secret)}`, json: JSON.stringify({ a: secret }) }, `a ${secret} b`);
        log.info({ long: 'x'.repeat(1997) + secret });
        expect(lines.join('')).not.toMatch(/ZQ|QZ/);
        expect(last().level).toBe('info');
      }),
      { seed: 1 },
    );
  });
});

test.each([
  ['long', { text: 'x'.repeat(1e6) }],
  ['many', { Items: Array.from({ length: 1e4 }, () => ({ Overview: 'x'.repeat(900) })) }],
  ['wide', Object.fromEntries(Array.from({ length: 1e4 }, (_, index) => [`k${index}`, index]))],
  ['deep', JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`)],
])('a %s body is cut short, and its message kept', (_, body) => {
  const { log, lines, last } = capture();
  log.debug({ body }, 'answer');
  expect(lines[0].length).toBeLessThan(25_000);
  expect(lines[0]).toContain('…');
  expect(last().msg).toBe('answer');
});

test('a closed stderr does not stop the process, and stdout stays clean', async () => {
  const script = `
    import { createLogger } from ${JSON.stringify(new URL('../emby-mcp/src/runtime/log.ts', import.meta.url))};
    import { closeSync } from 'node:fs';
    createLogger({ level: 'INFO', secrets: [] }).info('to a pipe with no reader');
    const log = createLogger({ level: 'INFO', secrets: [] });
    closeSync(2);
    log.info('to no descriptor');
    setTimeout(() => console.log('alive'), 20);`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script]);
  child.stderr.destroy();
  expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual(['alive\n', [0, null]]);
});
