export default {
  nameRefusals: {
    staff: 'That name could be mistaken for the park’s staff. Try another.',
    contact: 'Everyone can see this name, so leave out phone numbers, addresses and links.',
    hate: 'That name holds a hateful term. Try another.',
  },
  failures: {
    network: 'No connection. Check it and try again.',
    'cookies-blocked': 'Allow cookies for this site to use a nickname.',
    'rate-limited': 'Too many tries. Wait a minute and try again.',
    unavailable: 'The park is very busy. Try again in a moment.',
    'bad-name': 'Use 1 to 20 characters. Letters, numbers and emoji all work.',
    'obscene-name': 'That name is not for a family park. Try another.',
    'unknown-recovery-code': 'No account has that code. Check it and try again.',
    'unknown-link': 'This link has expired or was already used. Make a new one, or use your recovery code.',
    'not-signed-in': 'You have been signed out. Sign in with your recovery code.',
    barred: 'This account has been barred from the ranking.',
    'club-full': 'This club is full. It can have 50 members.',
    'too-many-clubs': 'You can be in 10 clubs. Leave one first.',
    'not-founder': 'Only the club’s founder can do that.',
    other: 'That did not work. Try again in a moment.',
  },
};
