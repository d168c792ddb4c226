/** What a visit asks of the service, and so how many players it carries and at what price, beside the last release. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { launchChromium } from '../browser/harness/browser.ts';
import { type ServerOptions, startServer, type TestServer } from '../support/server.ts';
import { builtRelease, RELEASES, startRelease } from './client/release.ts';
import { Report } from './report.ts';
import { billOf, freeCapacity, perPlayer, type Service } from './service/cost.ts';
import { DATE, NOW_MS, seedEntries } from './service/crowd.ts';
import { type Recording, record } from './service/recording.ts';
import { Device, replay } from './service/replay.ts';
import { CROWD, playWeek } from './service/week.ts';

type Start = (options: ServerOptions) => Promise<TestServer>;

const MILLION = 1_000_000;
const A_FULL_SHARD = 100_000;
/** Compacting a player's day, which one week never comes to, as `npm run bench upkeep:rows` meters it, less its counters. */
const FOLDING = { rowsRead: 18.4, rowsWritten: 1.18 };

/** `visits:today` leaves the release out. */
export default async function run(parts: string[]): Promise<boolean> {
  const [now, then] = await Promise.all([
    measure(startServer, '.'),
    parts.includes('today')
      ? undefined
      : measure((options) => startRelease(RELEASES.last, options), builtRelease(RELEASES.last)),
  ]);
  const { rowsRead, rowsWritten, counters } = now.use;
  const use = {
    ...now.use,
    rowsRead: rowsRead + FOLDING.rowsRead,
    rowsWritten: rowsWritten + FOLDING.rowsWritten + counters,
  };
  const folding = { ...now, use };
  const report = new Report();
  function compare(label: string, of: (each: typeof now) => number, judge = report.note.bind(report)) {
    if (then) report.note(`${label}, ${RELEASES.last}`, of(then));
    judge(label, of(now));
  }
  const atMost = (limit: number) => (label: string, value: number) => report.atMost(label, value, limit);
  const dollars = (service: Service) =>
    Object.values(billOf(service, MILLION)).reduce((sum, each) => sum + each);

  compare("requests for a regular's day", ({ recording }) => recording.days.regular.length, atMost(4));
  for (const kind of ['improver', 'pauser', 'newcomer'])
    compare(`requests for the day of the ${kind}`, ({ recording }) => recording.days[kind].length);
  compare('requests for ten levels and closing the tab', ({ recording }) => recording.tenLevels, atMost(2));
  compare(
    'round trips from the last move to a whole card',
    ({ recording }) => recording.tripsToCard,
    atMost(1),
  );
  for (const item of ['requests', 'rowsRead', 'rowsWritten', 'objectRequests'])
    compare(`an average player's day: ${item}`, (service) => perPlayer(service, CROWD)[item]);
  for (const [statement, [read, written]] of [...now.use.statements].sort(([, [a]], [, [b]]) => b - a)) {
    if (read >= 3) report.note(`  ${statement}`, read, 'read');
    if (written >= 0.01) report.note(`  ${statement}`, written, 'written');
  }
  report.note('rows written to compact that day', FOLDING.rowsWritten + counters);
  compare('rows that a shard of 100,000 reads for a merge', ({ merges }) => merges.rowsRead);

  for (const [label, service] of [
    [RELEASES.last, then],
    ['young', now],
  ] as const) {
    if (!service) continue;
    const { players, quota } = freeCapacity(service);
    report.note(`free plan, ${label}: players a day, by ${quota}`, players);
    report.note(`a million a day, ${label}: a month, estimated`, dollars(service), 'USD');
  }
  const { players, quota } = freeCapacity(folding);
  report.atLeast(`free plan, folding old days: players a day, by ${quota}`, players, 13_000);
  report.atMost('a million a day, folding old days: a month, estimated', dollars(folding), 300, 'USD');
  for (const [item, price] of Object.entries(billOf(folding, MILLION)))
    report.note(`  of which ${item}`, price, 'USD');
  return report.met;
}

async function measure(start: Start, folder: string) {
  async function using<Value>(options: ServerOptions, work: (server: TestServer) => Promise<Value>) {
    // The gatherer's writes are worked out apart, so it must make none meanwhile.
    const server = await start({ now: NOW_MS, vars: { COUNTS_GATHER_MS: '86400000' }, ...options });
    return work(server).finally(() => server.close());
  }
  const browser = await launchChromium();
  const recording = await using({}, (server) => record(browser, server)).finally(() => browser.close());
  const [use, merges] = await Promise.all([
    using({ frozen: true }, (server) => playWeek(server, recording)),
    using({ frozen: true, shards: 2 }, (server) => measureMerges(server, recording)),
  ]);
  const { vars } = parse(readFileSync(join(folder, 'wrangler.toml'), 'utf8'));
  return { recording, use, merges, vars: vars as Service['vars'] };
}

/** The first shard has a whole day's entries. A merge makes each of the object's queries once. */
async function measureMerges(server: TestServer, { days }: Recording): Promise<Service['merges']> {
  await seedEntries(server, A_FULL_SHARD);
  const device = new Device(server);
  await device.send('POST', '/api/players', { name: 'Mina' });
  device.clubId = (await device.send('POST', '/api/clubs', { name: 'Larks' })).json.club.id;
  await device.get(`/api/daily/${DATE}/ranking?list=both`);
  const calls = await replay(server, device, days.regular, {
    date: DATE,
    atMs: NOW_MS + 60_000,
    ms: 120_000,
  });
  // The week has paid for counting the scores, which is the only write.
  const byObject = calls.filter(
    ({ caller, binding, rowsWritten }) => caller === 'object' && binding === 'DB' && rowsWritten === 0,
  );
  const readOnce = new Map(byObject.map(({ detail, rowsRead }) => [detail, rowsRead]));
  return {
    rowsRead: [...readOnce.values()].reduce((sum, rows) => sum + rows, 0),
    calls: calls.filter(({ binding }) => binding === 'DAY_RANKINGS').length,
  };
}
