// What a visitor downloads, and when. The chunks, the page's preloads, the font's files and the service worker's lists
// are all derived from this file. Paths are from the project's root.
//
// 1. First: all that client/main.tsx imports directly, which is home and the campaign's board, with what is named here.
// 2. Later: everything else. It is fetched when a screen needs it, and stored for offline play once a board is playable.
// 3. On demand: a first visit stores it only if it is used.

/** The catalogue of texts that the page fetches along with the game. It brings its language's grammar. */
export const FIRST_CATALOGUE = 'first';

const SCENE = 'client/games/park/board/scene/park-view.ts';

/**
 * The addresses that open straight on a board, by their first part. On these the scene is fetched at once, and all
 * else waits for the board. The page also preloads the lazy modules that are listed, which saves each a round trip.
 */
export const BOARD_ADDRESSES: Readonly<Record<string, readonly string[]>> = {
  level: [SCENE],
  daily: ['client/games/park/modes/daily/daily-screen.tsx', SCENE],
  c: ['client/games/park/modes/challenge-screen.tsx', SCENE],
  p: [],
  review: [],
};

/** Lazy code on the way to a first board, where every request counts. Each is one file, with all that it imports. */
export const FIRST_BOARD_GROUPS: Readonly<Record<string, readonly string[]>> = {
  animation: [
    'art/figures/depot-ride.ts',
    'art/figures/open-ride.ts',
    'client/gfx/easing.ts',
    'client/gfx/frame-loop.ts',
    'client/gfx/timeline.ts',
    'client/games/park/board/scene/idle-clock.ts',
  ],
  challenge: ['client/games/park/modes/challenge-screen.tsx'],
};

const BOARD_AIDS = [
  'client/games/park/board/planning/planning-aids.tsx',
  'client/games/park/board/play/stall-dialog.tsx',
  'client/games/park/modes/result/result-dialog.tsx',
];

/** Lazy modules that are always fetched at the same moment. Each list is one file, with all that only it uses. */
export const FETCHED_TOGETHER: Readonly<Record<string, readonly string[]>> = {
  'board-aids': BOARD_AIDS,
  background: ['client/online/background.ts', 'client/games/park/online.ts', 'client/arcade/online.ts'],
};

/**
 * Lazy modules that nearly every visit comes to after its first board. All that they share, with each other or with any
 * other screen, is one file. As a file each, it would take a result forty requests.
 */
export const AFTER_A_BOARD = [
  ...BOARD_AIDS,
  'client/games/park/online.ts',
  'client/games/park/social/ranking-panel.tsx',
  'client/online/account/account-screen.tsx',
  'client/online/background.ts',
];

/** The chunks whose functions mostly run before the first move, and so are worth compiling as they arrive. */
export const COMPILED_EARLY = ['index', 'challenge', 'park-view'];

/** Keys of the first catalogue, by section. */
export type TextKeys = Readonly<Record<string, readonly string[] | 'all'>>;

/** The texts that are shown in the game's font on each way to a first move. A language's other letters come later. */
export const FIRST_LETTERS: Readonly<Record<'home' | 'link', TextKeys>> = {
  home: {
    home: 'all',
    parkCabinet: 'all',
    play: ['level'],
    common: ['alreadyPlay'],
  },
  link: {
    park: ['park', 'todaysPark'],
    guided: ['send', 'toBeat', 'bays', 'warmUp'],
    play: ['level'],
  },
};

/**
 * The Master boards, the editors, moving address or device, QR codes, the note on dark mode, and all of an arcade game
 * but its cabinet. What only these lead to is on demand too.
 */
export const ON_DEMAND =
  /\/levels\/master\/|\/client\/(editor\/|ui\/dark-mode-note|online\/(move\/|qr\/qr-code|account\/(device-link|file-panel))|games\/park\/editor\/|games\/(?!park\/)[^/]+\/(?!cabinet\/))/;

/** Never stored ahead, for a player needs few of them: the letters that only names have, and each size of their own park. */
export const STORED_ONCE_USED = /^assets\/(font-names|picture-parks)-/;

/** A first visit stores the pictures that teach, that show players, or that lead to the first zone. The rest are on demand. */
export const ON_DEMAND_PICTURES = /^assets\/picture-(?!lessons|boosters|players|faces|booths|zones-gate)/;
