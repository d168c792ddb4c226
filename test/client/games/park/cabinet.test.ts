// What home offers and says, from a device's saves and its clock.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { NO_PROGRESS } from '../../../../engine/park/progress.ts';
import { addDays, closesAtMs } from '../../../../engine/site/calendar.ts';
import { fullCard } from '../../../support/card.ts';
import { fakeBrowser } from '../../fake-browser.ts';

/** A Wednesday. */
const TODAY = '2026-03-11';
const YESTERDAY = addDays(TODAY, -1);
const HOUR_MS = 3_600_000;
/** An hour of a date, in Korea. */
const at = (date, hour) => closesAtMs(date) + (hour - 24) * HOUR_MS;

const SCORE = { stars: 3, peak: 2, ms: 9000 };
const clearedOn = (...dates) => ({
  dailies: Object.fromEntries(dates.map((date) => [date, SCORE])),
  streakDates: dates,
});
const run = (moves, savedAtMs = 1) => ({ board: 'hash', moves, times: [], elapsedMs: 0, savedAtMs });

afterEach(() => vi.useRealTimers());

async function openTab(nowMs, progress, saves = {}) {
  vi.useFakeTimers({ now: nowMs, toFake: ['Date'] });
  const browser = fakeBrowser();
  vi.stubGlobal('document', { hidden: true, addEventListener() {} });
  vi.stubGlobal('location', new URL('http://localhost/'));
  for (const [key, data] of Object.entries({ 'park.progress': { ...NO_PROGRESS, ...progress }, ...saves }))
    browser.items[`bustle-park:${key}`] = JSON.stringify({ version: 1, data });
  return browser.openTab(async () => ({
    ...(await import('../../../../client/games/park/cabinet/next-step.ts')),
    ...(await import('../../../../client/games/park/cabinet/stake-words.ts')),
    ...(await import('../../../../client/games/park/modes/daily/daily-mode.ts')),
    ...(await import('../../../../client/games/park/modes/result/what-next.ts')),
    ...(await import('../../../../client/games/park/saves/standings.ts')),
  }));
}

test.each([
  ['a newcomer’s first park', '/level/1', clearedOn(YESTERDAY)],
  ['yesterday’s park, for a friend of dailies alone,', '/daily', clearedOn(addDays(TODAY, -2), YESTERDAY)],
  ['today’s park, for the same,', '/level/1', clearedOn(YESTERDAY, TODAY)],
])('the result of %s leads on to %s', async (_, href, progress) => {
  expect((await openTab(at(TODAY, 0.1), progress)).nextAfter({}).href).toBe(href);
});

describe('the main button', () => {
  const done = { cleared: 20, ...clearedOn(TODAY) };
  const late = { 'park.runs': { [`daily:${YESTERDAY}`]: run('a') } };
  test.each([
    ['a newcomer', '/level/1', 12, {}],
    ['a learner', '/level/10', 12, { cleared: 9 }],
    ['one who has learned the rules', '/daily', 12, { cleared: 10 }],
    ['a friend who left a link’s park', '/daily', 12, {}, { 'park.runs': { [`daily:${TODAY}`]: run('a') } }],
    ['a friend who only looked at it', '/level/1', 12, {}, { 'park.runs': { [`daily:${TODAY}`]: run('') } }],
    ['a friend of dailies alone, before today’s', '/daily', 12, clearedOn(YESTERDAY)],
    ['the same, after it', '/level/1', 12, clearedOn(TODAY)],
    ['a regular, after it', '/level/21', 12, done],
    [
      'one who left an endless board',
      '/endless/e3-7',
      12,
      done,
      { 'park.runs': { 'endless:e3-7': run('a') } },
    ],
    [
      'one who has since played a level',
      '/level/21',
      12,
      done,
      { 'park.runs': { 'endless:e3-7': run('a'), 'level:21': run('', 2) } },
    ],
    ['the campaign’s end', '/parade', 12, { ...done, cleared: 60 }],
    [
      'those who have seen the parade',
      '/endless',
      12,
      { ...done, cleared: 60 },
      { 'park.milestones': ['parade'] },
    ],
    ['a run that midnight cut, while it is ranked', `/daily/${YESTERDAY}`, 0.5, { cleared: 20 }, late],
    ['the same, later', '/daily', 12, { cleared: 20 }, late],
    ['the same, once today’s is cleared', `/daily/${YESTERDAY}`, 12, done, late],
  ])('for %s is %s', async (_, href, hour, progress, saves = {}) => {
    expect((await openTab(at(TODAY, hour), progress, saves)).nextStep().href).toBe(href);
  });
});

test.each([
  ['only looked at', '', 0.2, false],
  ['only looked at', '', 12, false],
  ['begun', 'a', 0.2, true],
  ['begun', 'a', 12, true],
])('whether yesterday’s park counts for its day, if %s (%j), at hour %d', async (_, moves, hour, counts) => {
  const tab = await openTab(at(TODAY, hour), {}, { 'park.runs': { [`daily:${YESTERDAY}`]: run(moves) } });
  expect(tab.countsForItsDay(YESTERDAY)).toBe(counts);
});

describe('the line on what is at stake', () => {
  const mina = { player: { id: 'mina', name: 'Mina' } };
  const lineOf = (tab) => tab.describeStake(tab.todaysStake());

  test('gives a standing as today’s only on its day, with its time once it is old, and never next week', async () => {
    const tab = await openTab(at(TODAY, 9), clearedOn(TODAY), mina);
    tab.noteStandings('mina', at(TODAY, 9), fullCard(TODAY));
    const [thursday, sunday, monday] = [1, 4, 5].map((days) => addDays(TODAY, days));
    const lines = [
      at(TODAY, 9.2),
      at(TODAY, 15),
      at(thursday, 9),
      at(addDays(thursday, 1), 9),
      at(sunday, 9),
    ].map((nowMs) => {
      vi.setSystemTime(nowMs);
      return lineOf(tab);
    });
    expect(lines).toEqual([
      '2nd in your league',
      expect.stringMatching(/^2nd in your league, as of \d+:\d\d/),
      'Yesterday you were 2nd in your league',
      expect.not.stringContaining('league'),
      'The last day of your league’s week',
    ]);
    tab.noteStandings('mina', at(sunday, 23.9), fullCard(sunday));
    vi.setSystemTime(at(monday, 0.1));
    expect(lineOf(tab)).not.toContain('league');
  });

  test('prefers a club that is waiting to a safe place in the league, and says nothing of another player', async () => {
    const tab = await openTab(at(TODAY, 9), clearedOn(TODAY), mina);
    const { league, clubs } = fullCard(TODAY);
    const table = league.table.map((row) => ({ ...row, you: row.rank === 15 }));
    const after = (id, heard) => {
      tab.noteStandings(id, at(TODAY, 9), heard);
      return lineOf(tab);
    };
    expect([
      after('mina', { league: { ...league, table }, clubs, standing: { rank: 1234 } }),
      after('mina', { clubs: [] }),
      after('mina', { league: null }),
      after('otto', { league }),
    ]).toEqual([
      '24 of 50 in your club have played',
      '15th in your league',
      '#1,234 in the world today',
      expect.stringMatching(/^1-day streak · New park at /),
    ]);
  });

  test.each([
    [12, clearedOn(YESTERDAY), /^Keep your 1-day streak going$/],
    [22, clearedOn(YESTERDAY), /^1-day streak! This park closes at /],
    [22, { cleared: 3 }, /^Today’s park starts a streak$/],
  ])('is a guest’s streak, at hour %i', async (hour, progress, line) => {
    expect(lineOf(await openTab(at(TODAY, hour), progress))).toMatch(line);
  });
});
