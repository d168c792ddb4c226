import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client } from 'undici';
import { renderUnicodeCompact } from 'uqr';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { originsOf } from '../../../cli/local/addresses.ts';
import { isLimitedDespite, useHosting } from '../../support/hosting.ts';

const { serve, doctor, visitorAt } = useHosting();

describe('with --host', () => {
  let [printed, url] = ['', ''];
  beforeAll(async () => {
    printed = await serve('direct', '--host', '127.0.0.2');
    [url] = /http:\S+/.exec(printed);
  });

  test('it prints the address with its QR code, and the game works there', async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.2:\d+$/);
    expect(printed).toContain(renderUnicodeCompact(url, { border: 2 }));
    expect((await doctor(url)).stdout.match(/ ok$/gm)).toHaveLength(6);
    expect((await visitorAt('127.0.0.3', url)('/')).text).toContain(`"og:url" content="${url}/"`);
  });

  test("a visitor's own word for their address is not believed", async () => {
    const claim = (address: string) => ({ 'CF-Connecting-IP': address, 'X-Forwarded-For': address });
    expect(await isLimitedDespite(visitorAt('127.0.0.4', url), claim)).toBe(true);
    expect((await visitorAt('127.0.0.5', url)('/api/session', {}, {})).statusCode).toBe(400);
  });

  test("Miniflare's headers are ignored, and its endpoints are not there", async () => {
    const visit = visitorAt('127.0.0.3', url);
    const headers = {
      'MF-Original-URL': 'https://park.test/api/health',
      'MF-CF-Blob': '{',
      'mf-route-override': 'none',
    };
    expect((await visit('/c/1/30/2/1', headers)).text).toContain(`"og:url" content="${url}/c/1/30/2/1`);

    const client = new Client(url);
    onTestFinished(() => client.destroy());
    const paths = ['handler/scheduled', 'mf/scheduled', 'platform-proxy', 'explorer', 'mf/reload'];
    for (const path of paths.flatMap((each) => [`/cdn-cgi/${each}`, `/a/../cdn-cgi/${each}`])) {
      const { statusCode, body } = await client.request({ method: 'GET', path });
      expect([statusCode, (await body.json()).error.code], path).toEqual([404, 'not-found']);
    }
    await expect(client.upgrade({ path: '/cdn-cgi/mf/reload', protocol: 'websocket' })).rejects.toThrow();
  });

  test('a client that offers HTTP/2 is served all the same', async () => {
    const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAMAAABk' };
    const sent = request(`${url}/api/players`, { method: 'POST', headers, agent: false }).end(
      '{"name":"Mina"}',
    );
    expect(await json((await once(sent, 'response'))[0])).toMatchObject({ player: { name: 'Mina' } });
  });

  test('a body past the limit is refused, and the next request is served', async () => {
    const visit = visitorAt('127.0.0.6', url);
    expect((await visit('/api/players', {}, { name: 'x'.repeat(200_000) })).statusCode).toBe(413);
    expect((await visit('/api/health')).statusCode).toBe(200);
  });
});

test("on every address, a phone is offered the home network's first", () => {
  const at = (address: string, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];
  const lo = at('127.0.0.1', { internal: true });
  const interfaces = {
    lo,
    docker: at('172.17.0.1'),
    vpn: at('10.8.0.2'),
    v6: at('fe80::1', { family: 'IPv6' }),
    wifi: at('192.168.0.7'),
  };
  expect(originsOf('0.0.0.0', 80, () => interfaces)).toEqual([
    'http://192.168.0.7',
    'http://10.8.0.2',
    'http://172.17.0.1',
  ]);
  expect(originsOf('::', 8787, () => ({ lo }))).toEqual(['http://127.0.0.1:8787']);
  expect(originsOf('::1', 8787)).toEqual(['http://[::1]:8787']);
});
