import { expect, test } from 'vitest';
import { browserLink, isChatApp } from '../../../client/online/account/chat-app.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const ANDROID =
  'Mozilla/5.0 (Linux; Android 14; SM-S918N) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';
const LINK = 'https://park.example/account/sign-in#token';
const TO_INSTAGRAM = 'instagram://extbrowser/?url=https%3A%2F%2Fpark.example%2Faccount%2Fsign-in%23token';

test.each([`${IPHONE} Safari/604.1`, `${IPHONE} CriOS/126.0 Safari/604.1`, ANDROID])(
  'a main browser is no chat app: %s',
  (userAgent) => expect(isChatApp(userAgent)).toBe(false),
);

test.each([
  [
    `${ANDROID} KAKAOTALK/10.8.3 (INAPP)`,
    'kakaotalk://web/openExternal?url=https%3A%2F%2Fpark.example%2Faccount%2Fsign-in%23token',
  ],
  [`${IPHONE} Safari Line/14.9.0`, 'https://park.example/account/sign-in?openExternalBrowser=1#token'],
  [`${ANDROID} Instagram 445.0`, TO_INSTAGRAM],
  [`${IPHONE} Instagram 424.1.0.31.54 (iPhone18,4; IABMV/1) NW/3 Safari/604.1`, TO_INSTAGRAM],
  [
    `${ANDROID} [FB_IAB/FB4A;FBAV/480.0]`,
    'intent://park.example/account/sign-in#token#Intent;scheme=https;end',
  ],
  [IPHONE, 'x-safari-https://park.example/account/sign-in#token'],
])('a chat app gets its own way out: %s', (userAgent, link) => {
  expect(isChatApp(userAgent)).toBe(true);
  expect(browserLink(LINK, userAgent)).toBe(link);
});

test.each([
  `${IPHONE} Twitter for iPhone/11.43.1`,
  `${IPHONE} Snapchat/13.0 (like Safari/604.1)`,
  `${IPHONE} MicroMessenger/8.0.50`,
  IPHONE.replace('17_5', '16_7'),
  `${ANDROID} MicroMessenger/8.0.50`,
  `${ANDROID} [FB_IAB/Orca-Android;FBAV/480.0]`,
  `${ANDROID.replace(')', '; wv)')} Barcelona 355.0`,
])('an app that lets no link out is offered none: %s', (userAgent) => {
  expect(isChatApp(userAgent)).toBe(true);
  expect(browserLink(LINK, userAgent)).toBeUndefined();
});
