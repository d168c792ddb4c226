export default {
  language: 'Language',
  languageNeedsConnection: 'That language needs a connection the first time. Try again when you are online.',
  motion: 'Motion',
  auto: 'Auto',
  reduced: 'Calm',
  full: 'Lively',
  motionHint: 'Auto follows your device. Calm turns off bouncing and other decoration.',
  vibration: 'Vibration',
  on: 'On',
  off: 'Off',
  account: 'My pass',
  accountHint:
    'A pass is just a nickname. It keeps your progress safe, on any device, and puts you in the ranking.',
  counting: 'Anonymous counts',
  countingHint:
    'Sends totals, such as boards cleared and errors, that help improve the game. Nothing in them says who you are.',
  countingBlocked: 'Off, because your browser sends Global Privacy Control.',
  font: 'The Jua font is used under the SIL Open Font License.',
};
