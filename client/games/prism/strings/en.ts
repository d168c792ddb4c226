import { count } from '../../../ui/strings/en.ts';

export default {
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
  tapCount: (taps: number) => (taps === 1 ? '1 tap' : `${taps} taps`),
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
};
