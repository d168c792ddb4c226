import { expect, test } from 'vitest';
import { shortcutOf } from '../../../client/platform/input/keyboard.ts';

test.each([
  ['German Z', 'z', 'KeyY', 'KeyZ'],
  ['German Y', 'y', 'KeyZ', 'KeyY'],
  ['French Z with Shift', 'Z', 'KeyW', 'KeyZ'],
  ['French W', 'w', 'KeyZ', 'KeyW'],
  ['French M', 'm', 'Semicolon', 'KeyM'],
  ['French 2', 'é', 'Digit2', 'Digit2'],
  ['Dvorak P', 'p', 'KeyR', 'KeyP'],
  ['full-width Z', 'ｚ', 'KeyZ', 'KeyZ'],
  ['Hangul', 'ㅋ', 'KeyZ', 'KeyZ'],
  ['an input method at work', 'Process', 'KeyR', 'KeyR'],
  ['Russian', 'я', 'KeyZ', 'KeyZ'],
])('%s is the shortcut that its player means', (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
