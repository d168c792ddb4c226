// What is said before the game runs or outside it: in the page's notices, and in the installed app's manifest.
export default {
  name: 'Bustle Park',
  /** Under the icon on a phone. */
  shortName: 'Bustle Park',
  description: 'Send the rides, seat the guests. A new park every day.',
  needsScript: 'Bustle Park needs JavaScript.',
  tooOld:
    'This browser is too old for the game. Update it or your phone, or open this page in another browser.',
  orLater: 'or later',
  /** The letters beyond A to Z that browsers write in dates: a month and a time on the home screen, and the rest. */
  dateLetters: { first: '', rest: '' },
};
