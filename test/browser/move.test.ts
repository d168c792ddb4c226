// The park at two addresses, which one server answers. They are plain HTTP, as for a phone on the server's network.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_PROGRESS } from '../../engine/park/progress.ts';
import { startServer } from '../support/server.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { FAILED_REQUEST, press, readSave, sees } from './support/service.ts';

const [OLD, NEW] = ['http://old.test', 'http://new.test'];
const NOT_SECURE = /Cross-Origin-Opener-Policy header has been ignored/;

const args = [];
let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer({ vars: { HOME_ORIGIN: NEW } });
  args.push(`--host-resolver-rules=MAP *.test ${new URL(server.url).host}`);
});
afterAll(() => server.close());
const open = useChromium({ args });

const cleared = (level: number) => ({
  'park.progress': { ...NO_PROGRESS, cleared: level, levels: { [level]: { stars: 3, peak: 2, ms: 9000 } } },
});
const levelsIn = async (page, key = 'park.progress') =>
  Object.keys((await readSave(page, key))?.levels ?? {});

function playerWith(atOld: object, atNew: object, allowErrors = []) {
  const origins = [withSaves(OLD, atOld), withSaves(NEW, atNew)].flatMap(
    ({ storageState }) => storageState.origins,
  );
  return open({ storageState: { cookies: [], origins }, allowErrors: [NOT_SECURE, ...allowErrors] });
}

async function getPass(page, origin: string, name: string) {
  await page.goto(`${origin}/account`);
  await page.getByRole('textbox', { name: 'Nickname' }).fill(name);
  await press(page, 'Join');
  await sees(page, 'Progress is saved to this pass');
}

test("a guest's progress joins what is at the new address, and no request's address carries any of it", async () => {
  const page = await playerWith({ ...cleared(2), 'prism.stars': { 1: 3 } }, cleared(1));
  const asked = [];
  page.on('request', (request) => asked.push(request.url().split('#')[0]));
  await page.goto(OLD);
  await page.getByRole('link', { name: 'Take my progress there' }).click();
  await sees(page, 'new.test');
  await expectAccessible(page);
  await press(page, 'Go to the new address');
  await sees(page, 'Your progress came with you');
  expect([page.url(), await levelsIn(page)]).toEqual([`${NEW}/account/move`, ['1']]);
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('button', { name: 'Bring it in' }).dblclick();
  await page.waitForURL(`${NEW}/`);
  await expect.poll(() => levelsIn(page)).toEqual(['1', '2']);
  await page.goto(`${NEW}/arcade`);
  await expect.poll(() => readSave(page, 'prism.stars')).toEqual({ 1: 3 });
  await page.goto(`${NEW}/account/move#~cut-short`);
  await sees(page, 'This is the park’s address now');
  expect(asked.filter((url) => url.length > 90)).toEqual([]);
});

test("a pass comes along, outlives a link that has expired, and is kept apart from another player's progress", async () => {
  const page = await playerWith(cleared(2), cleared(1), [FAILED_REQUEST]);
  await getPass(page, NEW, 'Otto');
  await getPass(page, OLD, 'Mina');
  async function travel() {
    await page.goto(`${OLD}/account/move`);
    await press(page, 'Go to the new address');
    await sees(page, 'This pass came with you');
    await sees(page, 'Signing in with another signs it out');
  }
  await travel();
  await server.sql('delete from links');
  await press(page, 'Bring it in');
  await sees(page, 'That took too long');
  expect(await levelsIn(page)).toEqual(['1']);

  await travel();
  await press(page, 'Bring it in');
  await page.locator('dialog [data-primary]').click();
  await page.waitForURL(`${NEW}/`);
  expect((await readSave(page, 'player')).name).toBe('Mina');
  const own = `park.progress@${await readSave(page, 'profile')}`;
  await expect.poll(() => levelsIn(page, own)).toEqual(['2']);
  expect(await levelsIn(page)).toEqual(['1']);
});
