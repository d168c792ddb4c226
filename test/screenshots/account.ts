import { deflateRawSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { addAuthenticator } from '../browser/harness/authenticator.ts';
import { clicks } from './clicks.ts';
import type { Scene } from './scenes.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';

/** Fills in the nickname form, wherever it stands. */
export async function join(page: Page): Promise<void> {
  await page.getByRole('textbox').fill('Bouncy Penguin');
  await clicks('form [type="submit"]')(page);
}

function withPass(then?: Scene['act']): Scene {
  const act = async (page: Page): Promise<void> => {
    await join(page);
    await page.locator('.pass').waitFor();
    await then?.(page);
  };
  return { path: '/account', act };
}

/** A pass with a passkey and two more devices. Passkeys need a domain, which the server's bare address is not. */
function withPasskey(then?: Scene['act']): Scene {
  return atLocalhost('/account', async (page) => {
    await addAuthenticator(page);
    await join(page);
    await clicks(/Add a passkey|패스키 만들기/)(page);
    await page.getByText(/Backed up|백업됨/).waitFor();
    const body = JSON.stringify({ recoveryCode: await page.locator('.recovery-code').textContent() });
    for (const app of ['Safari/604.1', 'KAKAOTALK'])
      await fetch(new URL('/api/session', page.url()), {
        method: 'POST',
        body,
        headers: { 'User-Agent': `${IPHONE} ${app}` },
      });
    await page.reload();
    await page.getByText(/This device|지금 이 기기/).scrollIntoViewIfNeeded();
    await then?.(page);
  });
}

function atLocalhost(path: string, then: NonNullable<Scene['act']>): Scene {
  const act = async (page: Page): Promise<void> => {
    await page.goto(page.url().replace('127.0.0.1', 'localhost'));
    await then(page);
  };
  return { path, act };
}

function askedToBackUp(then?: Scene['act']): Scene {
  return atLocalhost('/account', async (page) => {
    await join(page);
    await page.locator('.pass').waitFor();
    await page.evaluate(`localStorage['bustle-park:back-up-due'] = '{"version":1,"data":true}'`);
    await page.goto(new URL('/', page.url()).href);
    await page.locator('.keep-note').waitFor();
    await then?.(page);
  });
}

function leaving(app: string): Scene {
  return { ...withPass(clicks(/in your browser|브라우저에서/)), userAgent: `${IPHONE} ${app}` };
}

/** As at an address that the park has left. */
function moved(path: string, before?: Scene): Scene {
  const act = async (page: Page): Promise<void> => {
    await before?.act?.(page);
    await page.addInitScript(`{
      const { get } = Headers.prototype;
      Headers.prototype.get = function (name) {
        return name === 'moved-to' ? 'https://park.example.com' : get.call(this, name);
      };
    }`);
    await page.goto(new URL(path, page.url()).href);
    await page.getByText(/has a new address|이사했어요/).waitFor();
  };
  return { path: before?.path ?? path, act };
}

function arriving(luggage: object): Scene {
  const path = `/account/move#~${deflateRawSync(JSON.stringify(luggage)).toString('base64')}`;
  return { path, act: (page) => page.locator('[data-primary]').waitFor() };
}

export const ACCOUNT_SCENES: Readonly<Record<string, Scene>> = {
  'account-new': { path: '/account' },
  'account-sign-in': atLocalhost('/account/sign-in', (page) => page.locator('summary').click()),
  'account-owner': withPass(async (page) => {
    const another = '{"version":1,"data":{"":{"id":"another","name":"별사탕"}}}';
    await page.evaluate(`localStorage['bustle-park:profile-owners'] = '${another}'`);
    await page.reload();
    await page.locator('dialog[open]').waitFor();
  }),
  'account-pass': withPass(),
  'account-unsaved': atLocalhost('/account', async (page) => {
    await join(page);
    await page.locator('.pass-risk').waitFor();
  }),
  'account-devices': withPasskey(),
  'account-review': withPasskey(async (page) => {
    await clicks(/new code|새 코드/)(page);
    await page
      .locator('dialog')
      .getByRole('button', { name: /new code|새 코드/ })
      .click();
    await page.locator('dialog .access-list').waitFor();
  }),
  'account-ask': askedToBackUp(),
  'account-back-up': askedToBackUp(clicks(/Back it up|백업하기/)),
  'account-rename': withPass(clicks(/Change nickname|닉네임 /)),
  'account-avatar': withPass(clicks('.pass-guest')),
  'account-device': withPass(async (page) => {
    await clicks(/another device|다른 기기로/)(page);
    await page.locator('.qr-code').waitFor();
  }),
  'account-file': {
    path: '/account',
    async act(page) {
      await clicks(/progress file|기록 파일/)(page);
      const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from('{"coins": 3}') };
      await page.locator('input[type="file"]').setInputFiles(file);
      await page.locator('.failure-text').waitFor();
    },
  },
  'account-new-code': withPass(clicks(/new code|새 코드/)),
  'account-erase': withPass(clicks(/Erase|Delete|삭제|지우기/)),
  'move-note': moved('/'),
  'move-departure': moved('/account/move', withPass()),
  'move-arrival': arriving({ saves: [], pass: { id: 'mina', name: 'Bouncy Penguin', token: 'token' } }),
  'account-instagram': leaving('Instagram 445.0'),
  'account-x': leaving('Twitter for iPhone/11.43.1'),
};
