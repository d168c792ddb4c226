export default {
  lessons: {
    mirrors: 'Tap a piece on a gold ring to turn it. Give every crystal light of its own colour.',
    splitters: 'A splitter lets a beam straight through and reflects it too.',
    filters: 'A filter lets only its own colour through. A crystal wants that colour and no more.',
    prisms: 'A prism takes light apart. Red, green and blue each leave by their own mark.',
    mixing: 'Lights mix in a crystal or a splitter. Beams that only cross do not.',
    walls: 'A wall soaks up light. Send it the beams that would spoil a crystal.',
  },
  recipes: 'Colour recipes',
  perfect: 'Perfect',
  perfectText:
    'Every level has exactly one answer. Reach it in the fewest taps for three stars. Undo takes a tap back.',
  keys: 'Arrow keys choose a piece, and Enter or Space turns it. Z undoes and R restarts.',
};
