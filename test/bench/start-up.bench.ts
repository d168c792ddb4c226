/** The processor time that workerd takes to start the local server with the Worker, with an empty one, and with the last release's. */

import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { builtRelease, RELEASES } from './client/release.ts';
import { median, Report } from './report.ts';

const ROUNDS = 5;
/** Other threads go on compiling for a moment after the port has opened. */
const SETTLING_MS = 300;

/** A build's own server code runs it, with its own bindings. */
async function starterOf(folder: string) {
  const load = (path: string) => import(pathToFileURL(join(folder, path)).href);
  const { startLocalServer } = await load('cli/local/server.ts');
  const { durable_objects } = (await load('cli/package/config.ts')).readWorkerConfig();
  const classes = durable_objects.bindings.map(({ class_name }) => `export class ${class_name} {}`);
  const empty = `${classes.join('\n')}\nexport default { fetch: () => new Response() };`;
  return async (isEmpty = false): Promise<number> => {
    const server = await startLocalServer({ port: 0, entrySource: isEmpty ? empty : undefined, onLog() {} });
    try {
      await sleep(SETTLING_MS);
      return workerdCpuMs();
    } finally {
      await server.close();
    }
  };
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
  const [start, startReleased] = [await starterOf(resolve()), await starterOf(builtRelease(RELEASES.last))];
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([await start(true), await start(), await startReleased()]);
  const [emptyMs, ownMs, releasedMs] = [0, 1, 2].map((at) => median(rounds.map((round) => round[at])));

  report.note('an empty Worker', emptyMs, 'ms');
  report.note(`the Worker of ${RELEASES.last}`, releasedMs, 'ms');
  report.note('the Worker', ownMs, 'ms');
  report.note(`the Worker of ${RELEASES.last}, over an empty one`, releasedMs / emptyMs, '×');
  report.atMost('the Worker, over an empty one', ownMs / emptyMs, 3, '×');
  return report.met;
}
