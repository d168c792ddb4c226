import { count } from './grammar.ts';

export default {
  prism: {
    chapters: {
      mirrors: 'Hall of Mirrors',
      splitters: 'Forking Light',
      filters: 'Stained Glass',
      prisms: 'Rainbow Works',
      mixing: 'Colour Kitchen',
      walls: 'Shadow Maze',
    },
    colors: { R: 'red', G: 'green', B: 'blue', Y: 'yellow', M: 'pink', C: 'cyan', W: 'white' },
    tooFarAhead: 'Clear the levels before this one to open it.',
    chapterLocked: (clears: number, chapter: string) =>
      `Clear ${count(clears, 'level')} of ${chapter} to open this chapter.`,
    undo: 'Undo',
    taps: 'Taps',
    tapCount: (taps: number) => count(taps, 'tap'),
    byTaps: 'Decided by taps',
    goal: 'Tap to turn pieces and light every crystal.',
    fewest: 'Fewest',
    lit: (lit: number, all: number) => `${lit} of ${count(all, 'crystal')} lit`,
    bolted: 'Only pieces on gold rings turn.',
    cleared: 'All lit!',
    perfectIn: (taps: number) => `Solve it in ${taps} for Perfect.`,
    opened: (chapter: string) => `New: ${chapter}`,
    allCleared: 'Every crystal in the park is shining.',
    narration: {
      kinds: {
        source: 'lamp',
        mirror: 'mirror',
        splitter: 'splitter',
        prism: 'prism',
        filter: 'filter',
        wall: 'wall',
        crystal: 'crystal',
      },
      colored: (kind: string, color: string) => `${color} ${kind}`,
      headings: ['up', 'right', 'down', 'left'],
      leans: ['joins top and left', 'joins top and right'],
      points: (heading: string) => `points ${heading}`,
      bolted: 'does not turn',
      lit: 'lit',
      gets: (color: string) => `gets ${color}`,
      hint: (piece: string) => `Hint: turn ${piece}`,
      dark: 'dark',
      sends: (color: string, heading: string, to: string | undefined) =>
        `sends ${color} ${heading} ${to ? `to ${to}` : 'off the board'}`,
    },
  },

  prismLessons: {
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
  },
};
