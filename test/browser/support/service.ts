import { afterAll, beforeAll, expect } from 'vitest';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { startServer } from '../../support/server.ts';
import { signUp as signUpVisitor, timed } from '../../worker/support.ts';

/** Chromium logs one of these for each request that a test makes fail. */
export const FAILED_REQUEST = /Failed to load resource/;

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
  return {
    date,
    score: { stars: 3, peak: level.minBays, ms },
    state: 'waiting',
    request: { ...timed(level.solution, ms), board: boardHash(level) },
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
export async function addRival(service, name, date, ms, moves = dailyLevel(date).solution) {
  const answer = await (await signUpVisitor(service, name)).submit(date, timed(moves, ms));
  expect(answer.status, `the run of ${name}`).toBe(200);
}

/** The player's best result of a date as the server has it, or `null`. */
export async function bestOnServer(page, service, date) {
  return (await (await page.request.get(`${service.url}/api/daily/${date}/ranking/me`)).json()).best;
}

export function readSave(page, key) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(`bustle-park:${name}`))?.data, key);
}

/** Opens the page again in another profile, as signing in does. The first profile's name is empty. */
export async function reloadAs(page, profile) {
  const save = JSON.stringify({ version: 1, data: profile });
  await page.evaluate((text) => localStorage.setItem('bustle-park:profile', text), save);
  await page.reload();
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
