import { expect, test } from 'vitest';
import { addDays } from '../../engine/site/calendar.ts';
import { noonOf } from '../worker/support.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import {
  bestOnServer,
  FAILED_REQUEST,
  press,
  readSave,
  sees,
  signUp,
  useService,
  waitingRun,
} from './support/service.ts';

const DATE = '2026-03-10';
const SCORES = '**/scores';

const open = useChromium();
const service = useService({ now: noonOf(DATE) });

/** A profile that has cleared a park and not yet sent the run. `posts` gathers the time of each attempt. */
async function withRun(run, { signedIn = true, allowErrors = [FAILED_REQUEST] } = {}) {
  const page = await open({ ...withSaves(service.url, { outbox: [run] }), allowErrors });
  if (signedIn) await signUp(page, service, 'Ara');
  const posts = [];
  page.context().on('request', (request) => request.url().endsWith('/scores') && posts.push(Date.now()));
  return { page, posts, visit: (tab = page) => tab.goto(`${service.url}/ranking/${run.date}`) };
}

const isRanked = (page) => sees(page, /^Out of \d/);

test('a run waits out a network error and a reload, and goes out when the connection returns', async () => {
  const run = waitingRun(DATE);
  const { page, visit } = await withRun(run);
  await page.route(SCORES, (route) => route.abort());
  await visit();
  await sees(page, 'goes out when you are back online');
  await page.reload();
  await sees(page, 'goes out when you are back online');
  expect(await bestOnServer(page, service, DATE)).toBeNull();

  await page.context().setOffline(true);
  await page.unroute(SCORES);
  await page.context().setOffline(false);
  await isRanked(page);
  expect(await bestOnServer(page, service, DATE)).toEqual(run.score);
});

test('a run whose answer was lost is sent again by itself, and counts once', async () => {
  const { page, posts, visit } = await withRun(waitingRun(DATE));
  let total = 0;
  const loseAnswer = async (route) => {
    ({ total } = await (await route.fetch()).json());
    await route.abort();
  };
  await page.route(SCORES, loseAnswer, { times: 1 });
  await visit();
  await expect.poll(async () => (await readSave(page, 'outbox'))[0].state).toBe('sent');
  await sees(page, `Out of ${total}`);
  expect(posts).toHaveLength(2);
});

test.each([
  [429, 'rate-limited'],
  [503, 'unavailable'],
])(
  'after a %i a run is sent again, no sooner than Retry-After even across a reload',
  async (status, code) => {
    const { page, posts, visit } = await withRun(waitingRun(DATE));
    const refusal = {
      status,
      headers: { 'retry-after': '3' },
      json: { error: { code, message: 'Not now' } },
    };
    await page.route(SCORES, (route) => route.fulfill(refusal), { times: 1 });
    await visit();
    await sees(page, 'very busy');
    await page.reload();
    await isRanked(page);
    expect(posts).toHaveLength(2);
    expect(posts[1] - posts[0]).toBeGreaterThanOrEqual(3000);
  },
);

test('a visitor is asked for a nickname, and causes no failed request', async () => {
  const run = waitingRun(DATE);
  const { page, posts, visit } = await withRun(run, { signedIn: false, allowErrors: [] });
  await visit();
  await page.getByLabel('Nickname', { exact: true }).fill('Bo');
  expect(posts).toEqual([]);
  await press(page, 'Join');
  await isRanked(page);
  expect(await bestOnServer(page, service, DATE)).toEqual(run.score);
});

test('after a 401 a run waits for a sign-in', async () => {
  const run = waitingRun(DATE);
  const { page, posts, visit } = await withRun(run, { signedIn: false });
  const { recoveryCode } = await signUp(page, service, 'Cy');
  const endSessionFirst = async (route) => {
    await page.request.delete(`${service.url}/api/session`);
    await route.continue();
  };
  await page.route(SCORES, endSessionFirst, { times: 1 });
  await visit();
  await expect.poll(() => posts).toHaveLength(1);

  await press(page, 'I already play');
  await page.getByLabel('Recovery code').fill(recoveryCode);
  await press(page, 'Sign in');
  await isRanked(page);
  expect(posts).toHaveLength(2);
  expect(await bestOnServer(page, service, DATE)).toEqual(run.score);
});

const changed = (run, request) => ({ ...run, request: { ...run.request, ...request } });

test.each([
  ['a closed day', () => waitingRun(addDays(DATE, -1)), 'ranking closed before your result arrived'],
  ['another board', () => changed(waitingRun(DATE), { board: '0123456789abcdef' }), 'This board differs'],
  ['an impossible speed', () => waitingRun(DATE, 500), 'too quickly'],
  [
    'moves that do not replay',
    () => changed(waitingRun(DATE), { moves: 'z', times: [900] }),
    'could not verify',
  ],
])('a run refused for %s says so, and is not sent again', async (_, makeRun, reason) => {
  const { page, posts, visit } = await withRun(makeRun());
  await visit();
  await sees(page, reason);
  await page.reload();
  await sees(page, reason);
  expect(posts).toHaveLength(1);
});

test('a run refused after its screen is gone is reported wherever the player is', async () => {
  const outbox = [waitingRun(addDays(DATE, -1))];
  const saves = withSaves(service.url, { outbox, player: { id: 'last-seen', name: 'Di' } });
  const page = await open({ ...saves, allowErrors: [FAILED_REQUEST] });
  await signUp(page, service, 'Di');
  await page.goto(`${service.url}/archive`);
  await sees(page, 'Mar 9 · The ranking closed before your result arrived');
});

test('a nickname given in one tab sends the run once, and both tabs show its rank', async () => {
  const { page, posts, visit } = await withRun(waitingRun(DATE), { signedIn: false, allowErrors: [] });
  const other = await page.context().newPage();
  await Promise.all([visit(page), visit(other)]);
  await sees(other, 'Join the ranking!');
  await press(page, 'Suggest a nickname');
  await press(page, 'Join');
  await Promise.all([isRanked(page), isRanked(other)]);
  expect(posts).toHaveLength(1);
});
