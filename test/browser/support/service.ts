import { afterAll, beforeAll } from 'vitest';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { splitMoves } from '../../../engine/park/moves.ts';
import { startServer } from '../../support/server.ts';

/** Chromium logs one of these for each request that a test makes fail. */
export const FAILED_REQUEST = /Failed to load resource/;

/** Noon in Korea on a date. */
export const noonOf = (date) => `${date}T03:00:00Z`;

/** The real Worker for a test file. Its fields are there once the tests begin. */
export function useService(options = {}) {
  const service = {};
  beforeAll(async () => {
    Object.assign(service, await startServer(options));
  });
  afterAll(() => service.close?.());
  return service;
}

/** A three-star run of a date's park, as it lies in the outbox. */
export function waitingRun(date, ms = 60_000) {
  const level = dailyLevel(date);
  const times = splitMoves(level.solution).map((_, index, all) =>
    Math.round((ms * (index + 1)) / all.length),
  );
  return {
    date,
    score: { stars: 3, peak: level.minBays, ms },
    state: 'waiting',
    request: { moves: level.solution, times, board: boardHash(level) },
    notBeforeMs: 0,
  };
}

/** Signs a profile up behind the page's back: it has the cookie, and nothing in its saves. */
export async function signUp(page, service, name) {
  const response = await page.request.post(`${service.url}/api/players`, {
    data: { name },
    failOnStatusCode: true,
  });
  return response.json();
}

/** Another player, with a result on a date. */
export async function addRival(service, name, date, ms) {
  const post = async (path, body, cookie = '') => {
    const headers = { 'content-type': 'application/json', cookie };
    const response = await fetch(service.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return response;
  };
  const cookie = (await post('/api/players', { name })).headers.get('set-cookie').split(';')[0];
  await post(`/api/daily/${date}/scores`, waitingRun(date, ms).request, cookie);
}

/** The player's best result of a date as the server has it, or `null`. */
export async function bestOnServer(page, service, date) {
  return (await (await page.request.get(`${service.url}/api/daily/${date}/ranking/me`)).json()).best;
}

export function readSave(page, key) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(`bustle-park:${name}`))?.data, key);
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
