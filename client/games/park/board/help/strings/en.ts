export default {
  rules: 'The rules',
  send: ['Send a ride', 'Tap it, and it drives along its arrow to a free bay.'],
  boarding: [
    'Seat every guest',
    'Guests in the plaza board rides that match their balloon. A full ride leaves.',
  ],
  stars: 'Stars',
  starRules: ['Seat every guest.', 'Use no booster.', 'Also stay within the bay target.'],
  stall: 'If every bay is taken, or no ride can get out, the park is gridlocked: use a booster or try again.',
  habits: 'Six good habits',
  habitList: [
    ['Read the plaza', 'Send the colours that are waiting, or about to come in.'],
    ['Keep a bay spare', 'Fill the last bay only with a ride that will leave.'],
    ['Slide first', 'Sliding costs nothing. Sending a blocker costs a bay.'],
    ['Reveal early', 'Clear a mystery ride’s path before you need its colour.'],
    ['Mind group sizes', 'Three friends will not board a ride with two seats left.'],
    ['Count locks', 'Plan which rides will leave before a locked one is needed.'],
  ],
  pieces: 'Around the park',
  boosterRules: {
    crane: 'Lifts out any ride that is not locked, whatever blocks it.',
    bay: 'Opens one more bay for the rest of the run.',
    paint: 'Gives a parked ride the colour of the longest-waiting group. Guests change to match its seats.',
  },
  stock:
    'You start with two of each, and get one more of each for every level or endless board with three stars.',
  daily: [
    'One board a day for the whole world, with no boosters. Stars rank first, then fewest bays, then time.',
    'Its clock keeps counting when you restart, so think before you tap. Clear it day after day to build a streak.',
  ],
  controls: 'Keyboard and gamepad',
  controlHeadings: ['Action', 'Keys', 'Gamepad'],
  controlList: [
    ['Choose', 'Arrows', 'Stick or pad'],
    ['Send', 'Enter, Space', 'A'],
    ['Slide', 'Shift + arrow', 'X + direction'],
    ['Pause', 'Esc, P', 'Start, B'],
    ['Restart', 'R', 'From pause'],
    ['Boosters', '1, 2, 3', 'Choose, then A'],
  ],
};
