/** The processor time that workerd takes to start the local server with the Worker, with an empty one, and with the last release's. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { startLocalServer } from '../../cli/local/server.ts';
import { readWorkerConfig } from '../../cli/package/config.ts';
import { builtRelease, RELEASES } from './client/release.ts';
import { median, Report } from './report.ts';

const ROUNDS = 5;
/** Other threads go on compiling for a moment after the port has opened. */
const SETTLING_MS = 300;

const CLASSES = readWorkerConfig().durable_objects.bindings.map(
  ({ class_name }) => `export class ${class_name} {}`,
);
const EMPTY = `${CLASSES.join('\n')}\nexport default { fetch: () => new Response() };`;

async function cpuMsToStart(start: typeof startLocalServer, entrySource?: string): Promise<number> {
  const server = await start({ port: 0, entrySource, onLog() {} });
  try {
    await sleep(SETTLING_MS);
    return workerdCpuMs();
  } finally {
    await server.close();
  }
}

/** Of all its threads. Unlike the clock, this leaves out the time spent waiting for a busy processor. Linux only. */
function workerdCpuMs(): number {
  const read = (path: string): string => readFileSync(`/proc/${path}`, 'utf8').trim();
  const children = read(`self/task/${process.pid}/children`).split(' ');
  const workerd = children.findLast((child) => read(`${child}/comm`) === 'workerd');
  return readdirSync(`/proc/${workerd}/task`)
    .map((thread) => Number.parseInt(read(`${workerd}/task/${thread}/schedstat`), 10) / 1e6)
    .reduce((sum, each) => sum + each);
}

export default async function run(): Promise<boolean> {
  const report = new Report();
  const released = await import(pathToFileURL(join(builtRelease(RELEASES.last), 'cli/local/server.ts')).href);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([
      await cpuMsToStart(startLocalServer, EMPTY),
      await cpuMsToStart(startLocalServer),
      await cpuMsToStart(released.startLocalServer),
    ]);
  }
  const [emptyMs, ownMs, releasedMs] = [0, 1, 2].map((at) => median(rounds.map((round) => round[at])));

  report.note('an empty Worker', emptyMs, 'ms');
  report.note(`the Worker of ${RELEASES.last}`, releasedMs, 'ms');
  report.note('the Worker', ownMs, 'ms');
  report.note(`the Worker of ${RELEASES.last}, over an empty one`, releasedMs / emptyMs, '×');
  report.atMost('the Worker, over an empty one', ownMs / emptyMs, 3, '×');
  // Miniflare's own Workers weigh on both sides of that ratio. This one is free of them: 6 to 3 times is 5 parts to 2.
  report.atMost(
    `what it adds, over what ${RELEASES.last} adds`,
    (ownMs - emptyMs) / (releasedMs - emptyMs),
    0.4,
    '×',
  );
  return report.met;
}
