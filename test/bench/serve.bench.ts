/** The built `serve` under more work than it can do: 24 kept connections, none of which waits when it is told to. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { addDays, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { median, percentile, Report } from './report.ts';

const CONNECTIONS = 24;
const DURATION_MS = 30_000;

/** Boards and cards that have to be made, writes, and cheap reads. */
function callOf(number: number): [path: string, json?: object] {
  const date = addDays(FIRST_PARK_DATE, number % 300);
  const calls: [string, object?][] = [
    ['/api/players', { name: 'Mina' }],
    ['/api/races', { grade: 3 }],
    [`/c/${date}/90/4/1/card.png`],
    [`/api/daily/${date}`],
    [`/api/daily/${date}/ranking`],
    ['/api/daily'],
    ['/'],
  ];
  return calls[number % calls.length];
}

export default async function run(): Promise<boolean> {
  const data = mkdtempSync(join(tmpdir(), 'bustle-serve-'));
  // As behind a proxy, so that each request is another visitor's and meets no rate limit.
  const flags = ['--port', '0', '--data', data, '--public-url', 'https://park.test', '--json'];
  const child = spawn(process.execPath, ['dist/cli/main.js', 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const agent = new Agent({ keepAlive: true });
  const waitsMs: number[] = [];
  let [sent, refused, lost] = [0, 0, 0];
  try {
    const { url } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
    const endMs = Date.now() + DURATION_MS;
    async function keepBusy(): Promise<void> {
      while (Date.now() < endMs) {
        const [path, json] = callOf(++sent);
        const headers = { 'X-Forwarded-For': `10.0.${(sent >> 8) & 255}.${sent & 255}` };
        const sentAtMs = performance.now();
        const outgoing = request(url + path, { agent, headers, method: json ? 'POST' : 'GET' });
        const [answer] = await once(outgoing.end(JSON.stringify(json)), 'response').catch(() => []);
        if (answer) await once(answer.resume(), 'end');
        if (answer?.statusCode === 503 && answer.headers['retry-after']) refused++;
        else if (answer?.statusCode < 500) waitsMs.push(performance.now() - sentAtMs);
        else lost++;
      }
    }
    await Promise.all(Array.from({ length: CONNECTIONS }, keepBusy));
  } finally {
    agent.destroy();
    child.kill();
    await once(child, 'exit');
    rmSync(data, { recursive: true });
  }
  const report = new Report();
  report.note('answered', waitsMs.length);
  report.note('told to come back, with 503', refused);
  report.note('median wait', median(waitsMs), 'ms');
  report.note('longest wait', percentile(waitsMs, 1), 'ms');
  report.atMost('reset, or failed in any other way', lost, 0);
  return report.met;
}
