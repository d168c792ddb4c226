import { expect, test } from 'vitest';
import { parseContact, parseOneIn } from '../../../cli/commands/arguments.ts';
import { SetupError } from '../../../cli/errors.ts';
import { sectionsOf, sectionText } from '../../../cli/operator/stats/sections.ts';
import { readStats } from '../../../cli/operator/stats/stats.ts';
import { RemoteShard } from '../../../cli/remote/shard.ts';

test("a deployment's quota comes from wrangler's figures, and a shard that is down hides no other", async () => {
  const account = {
    write: async (name) => name,
    wrangler: async () => '{"database_size": 125e6, "rows_read_24h": 1e6, "rows_written_24h": 20000}',
    async call(_method, path, { sql }) {
      if (path.includes('/down/')) throw new SetupError('Cloudflare refused the query.');
      const usage = { accounts: 9, rankedToday: 500, rankedYesterday: 0 };
      return [{ results: sql.includes('daily_counts') ? [] : [usage] }];
    },
  };
  const shards = ['first', 'down', 'third'].map((name) => new RemoteShard(account, { name, uuid: name }));

  const text = sectionsOf(await readStats(shards, 7))
    .map(sectionText)
    .join('\n')
    .replace(/ +/g, ' ');
  expect(text).toContain('1 not answering');
  expect(text).toContain('2 9 500 0 1,000,000 20,000 125.0 MB');
  expect(text).toContain('Rows written a day 40,000 100,000 measured 40%');
  expect(text).toContain('MB in the fullest shard 125 500 measured 25%');
  expect(text).toMatch(/Requests a day [\d,]+ 100,000 estimated/);
});

test('a contact is a mail or https address as people paste it, and the sampling a whole number', () => {
  expect([' mailto:a@example.com\n', 'HTTPS://example.com/help', ''].map(parseContact)).toEqual([
    'a@example.com',
    'https://example.com/help',
    '',
  ]);
  for (const text of ['javascript:alert(1)', 'http://example.com', 'Mina']) {
    expect(() => parseContact(text)).toThrow('a mail address');
  }
  expect(['0', '010'].map(parseOneIn)).toEqual(['0', '10']);
  for (const text of ['0.1', '-1', '10%']) expect(() => parseOneIn(text)).toThrow('whole number');
});
