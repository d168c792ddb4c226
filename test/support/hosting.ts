// Runs the built `serve`, and visits it. Visitors differ by their address in the loopback range.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Agent, request } from 'undici';
import { afterAll } from 'vitest';

/** All that it starts ends with the test file. */
export function useHosting() {
  const root = mkdtempSync(join(tmpdir(), 'bustle-gateway-'));
  const stoppers = [];
  afterAll(async () => {
    await Promise.all(stoppers.map((stop) => stop()));
    rmSync(root, { recursive: true });
  });

  /** Gives what a program printed until it was ready. */
  async function start(program: string, args: string[], ready: string, env = process.env): Promise<string> {
    const child = spawn(program, args, { env });
    const closed = once(child, 'close');
    stoppers.push(() => child.kill() && closed);
    let printed = '';
    await new Promise((resolve, reject) => {
      for (const output of [child.stdout, child.stderr])
        output.on('data', (chunk) => {
          printed += chunk;
          if (printed.includes(ready)) resolve(undefined);
        });
      void closed.then(() => reject(new Error(printed)));
    });
    return printed;
  }

  const serve = (name: string, ...flags: string[]) =>
    start(
      process.execPath,
      ['dist/cli/main.js', 'serve', '--port', '0', '--data', join(root, name), ...flags],
      'Ctrl+C',
    );

  const doctor = (url: string, env = {}) =>
    promisify(execFile)(process.execPath, ['dist/cli/main.js', 'doctor', url], { env });

  function visitorAt(localAddress: string, url: string, ca?: string) {
    const dispatcher = new Agent({ localAddress, connect: { ca } });
    stoppers.push(() => dispatcher.destroy());
    return async (path: string, headers = {}, json?: object) => {
      const sent = json && { method: 'POST', body: JSON.stringify(json) };
      const answer = await request(url + path, { dispatcher, headers, ...sent });
      return { ...answer, text: await answer.body.text() };
    };
  }

  return { root, start, serve, doctor, visitorAt };
}

/** A limit is 60 in a minute, and a new minute may begin meanwhile. */
export async function isLimitedDespite(visit, claim: (address: string) => object): Promise<boolean> {
  for (let tries = 0; tries < 125; tries++)
    if ((await visit('/api/session', claim(`192.0.2.${tries}`), {})).statusCode === 429) return true;
  return false;
}
