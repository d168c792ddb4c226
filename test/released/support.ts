import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { startServer, type TestServer } from '../support/server.ts';

/** Today's server, started on a data folder that `fill` has written. The object is filled before the first test. */
export function useServerOn(fill: (dataDir: string) => unknown, now: string) {
  const server = {} as TestServer & { dataDir: string };
  beforeAll(async () => {
    server.dataDir = mkdtempSync(join(tmpdir(), 'released-'));
    await fill(server.dataDir);
    Object.assign(server, await startServer({ dataDir: server.dataDir, now }));
  });
  afterAll(async () => {
    await server.close?.();
    rmSync(server.dataDir, { recursive: true });
  });
  return server;
}
