// Drives `tape-entry.js`, which times the Worker alone.
import { readFile } from 'node:fs/promises';
import { type LocalServer, startLocalServer } from '../../../cli/local/server.ts';

export async function startTaped(): Promise<LocalServer> {
  const entrySource = await readFile(new URL('tape-entry.js', import.meta.url), 'utf8');
  return startLocalServer({ port: 0, entrySource, onLog() {} });
}

export const controlAt =
  (nowMs: number) =>
  async ({ url }: LocalServer, name: string, body: object) => {
    const response = await fetch(`${url}/api/${name}`, {
      method: 'POST',
      headers: { Connection: 'close' },
      body: JSON.stringify({ nowMs, ...body }),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
