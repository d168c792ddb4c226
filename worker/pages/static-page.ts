import { LINK_PATHS, linkFrom } from '../../engine/level-files/link-code.ts';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';

/** The client's page with the game's preview tags. It is a file of its own because rewrites to index.html are refused. */
export const GAME_PAGE = '/game.html';
/** The same for `/` alone, which can therefore say what its address is. */
export const HOME_PAGE = '/home.html';

/** The same for a level that a player made, in each language that it may be sent in. */
export const MADE_PAGES = (['park', 'cat'] as const).flatMap((game) =>
  LANGUAGE_CODES.map((language) => ({
    game,
    language,
    path: linkFrom(language, LINK_PATHS[game]),
    file: `/made-${game}-${language}.html`,
    card: `/cards/made-${game}-${language}.png`,
  })),
);
export type MadePage = (typeof MADE_PAGES)[number];

export const STATIC_PAGES = [GAME_PAGE, HOME_PAGE, ...MADE_PAGES.map(({ file }) => file)];

/** A preview needs absolute URLs, and the build cannot know where the game will be served. */
export function withOrigin(page: string, origin: string): string {
  return page.replace(/(?<=<meta property="og:(?:image|url)" content=")(?=\/)/g, origin);
}
