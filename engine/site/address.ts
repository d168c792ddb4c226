/** What the game's addresses look like. The client's router, the Worker and the build all go by this. */

/**
 * The first path segment of every address, except the home page's and those of challenges and invitations. These are served without
 * running the Worker.
 */
export const SECTIONS = [
  'account',
  'arcade',
  'archive',
  'clubs',
  'daily',
  'endless',
  'friends',
  'help',
  'league',
  'level',
  'map',
  'more',
  'p',
  'parade',
  'play',
  'privacy',
  'race',
  'ranking',
  'review',
  'runs',
  'settings',
  'stats',
  'workshop',
] as const;

/** A route's pattern. One in a new section does not compile until that section is listed above. */
export type RoutePattern =
  '/' | '/c/*' | '/vs/:game?/*?' | '/club/:invite' | `/${(typeof SECTIONS)[number]}${string}`;

/** The parts of a URL after its origin, percent-encoded, as `URL` and `location` give them. */
export interface Address {
  readonly pathname: string;
  readonly search: string;
  readonly hash: string;
}

/**
 * Each step of a path is a club with its code, an endless board such as `e7-12`, a word such as `sign-in`, or a number or date.
 * `1e1` is kept whole, since it does not mean 1.
 */
const PATH = /^(?:\/(?:clubs?\/[a-z\d]+|e\d+-\d+|[a-z][a-z\d]*(?:-[a-z]+)*|\d+[a-z]\d+|\d+(?:-\d+)*))+/i;
/** An address whose query ends in this word is opened from the network, and not on the release that is stored. */
export const FROM_NETWORK = /[?&]latest$/;
/** Twice a level's longest code. The rest of a longer part is never looked at. */
const LONGEST_PART = 4096;
const LANGUAGE = /([?&]lang=[a-z]{2})[^&]*/i;
/** A level's code or a sign-in token, a word such as `result`, or both. */
const FRAGMENT = /^#[a-z\d]+(?:[&=-][a-z\d]+)*/i;

/**
 * The address that was meant, without whatever a chat app took along from the message around it: a full stop, a
 * bracket, a Korean particle, an emoji. No list of those could be complete, so each part simply ends where it stops
 * looking like one of ours.
 */
export function cleanAddress(address: Address): Address {
  const [pathname = '', search = '', hash = ''] = [address.pathname, address.search, address.hash].map(
    (part) => part.slice(0, LONGEST_PART),
  );
  return {
    pathname: PATH.exec(pathname)?.[0] ?? '/',
    search: search.replace(FROM_NETWORK, '').replace(LANGUAGE, '$1'),
    // Some apps escape the `#`, which leaves the fragment in the path.
    hash: FRAGMENT.exec(hash || pathname.replace(/^.*?%23/, '#'))?.[0] ?? '',
  };
}

export function fromNetwork({ pathname, search, hash }: Address): string {
  return `${pathname}${search ? `${search}&` : '?'}latest${hash}`;
}

export function formatAddress({ pathname, search, hash }: Address): string {
  return pathname + search + hash;
}

/**
 * Whether a path asks for a file, which must get that file or 404: answering with the page would let a cache keep HTML
 * as a script. The endings are listed because `/daily.Try` is a link in a sentence.
 */
export function namesFile(pathname: string): boolean {
  return /^\/(assets|\.well-known)\/|\.(css|html|ico|jpe?g|js|json|map|png|svg|txt|wasm|webmanifest|webp|woff2|xml)$/.test(
    pathname,
  );
}
