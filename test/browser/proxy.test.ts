import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { isLimitedDespite, useHosting } from '../support/hosting.ts';
import { useChromium } from './harness/profiles.ts';
import { findProgram } from './harness/programs.ts';
import { press, sees } from './support/service.ts';

const { root, start, serve, doctor, visitorAt } = useHosting();
const open = useChromium();

describe('behind Caddy, as the manual sets it up', () => {
  const rootCertificate = join(root, 'caddy/pki/authorities/local/root.crt');
  let [publicUrl, inner, ca] = ['', '', ''];
  beforeAll(async () => {
    publicUrl = `https://127.0.0.1:${await freePort()}`;
    [inner] = /http:\S+/.exec(await serve('proxied', '--public-url', publicUrl));
    const [, site] = /```caddyfile\n(.*?)```/s.exec(readFileSync('docs/self-hosting.md', 'utf8'));
    const offline = [
      'admin off',
      'default_bind 127.0.0.1',
      'auto_https disable_redirects',
      'local_certs',
      'skip_install_trust',
    ];
    const config = join(root, 'Caddyfile');
    const own = site.replace('park.example.com', publicUrl).replace('127.0.0.1:8787', new URL(inner).host);
    writeFileSync(config, `{\n${offline.join('\n')}\n}\n${own}`);
    const env = { HOME: root, XDG_DATA_HOME: root };
    await start(
      findProgram('CADDY_PATH', ['caddy']),
      ['run', '--config', config],
      'certificate obtained',
      env,
    );
    ca = readFileSync(rootCertificate, 'utf8');
    // It takes a moment more to put the certificate to use.
    while (!(await visitorAt('127.0.0.3', publicUrl, ca)('/').catch(() => false))) await sleep(50);
  });

  test('previews and sockets work at the public address, and the doctor faults the inner one', async () => {
    expect(
      (await doctor(publicUrl, { NODE_EXTRA_CA_CERTS: rootCertificate })).stdout.match(/ ok$/gm),
    ).toHaveLength(6);
    await expect(doctor(inner)).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/socket +FAILED .*403\. Every write is refused/),
      stderr: expect.stringMatching(/^error: 2 checks failed/),
    });
  });

  test("its own pages may write and get a Secure cookie, and another site's may not", async () => {
    const page = await open({ ignoreHTTPSErrors: true });
    await page.goto(`${publicUrl}/account`);
    await page.getByRole('textbox', { name: 'Nickname' }).fill('Mina');
    await press(page, 'Join');
    await sees(page, 'Progress is saved to this pass');
    expect(await page.context().cookies()).toMatchObject([{ name: 'session', secure: true }]);
    const visit = visitorAt('127.0.0.3', publicUrl, ca);
    expect((await visit('/api/players', { Origin: 'https://other.test' }, { name: 'Otto' })).statusCode).toBe(
      403,
    );
  });

  test('limits go by the address that the proxy saw', async () => {
    const claim = (address: string) => ({ 'CF-Connecting-IP': address, 'X-Forwarded-For': address });
    expect(await isLimitedDespite(visitorAt('127.0.0.4', publicUrl, ca), claim)).toBe(true);
    expect((await visitorAt('127.0.0.5', publicUrl, ca)('/api/session', {}, {})).statusCode).toBe(400);
    // Caddy replaces a visitor's entries, where nginx adds its own after them.
    const appended = (address: string) => ({ 'X-Forwarded-For': `${address}, 127.0.0.7` });
    expect(await isLimitedDespite(visitorAt('127.0.0.1', inner), appended)).toBe(true);
  });
});
