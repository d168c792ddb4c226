/** The client's page with the game's preview tags. It is a file of its own because rewrites to index.html are refused. */
export const GAME_PAGE = '/game.html';
/** The same for `/` alone, which can therefore say what its address is. */
export const HOME_PAGE = '/home.html';

/** A preview needs absolute URLs, and the build cannot know where the game will be served. */
export function withOrigin(page: string, origin: string): string {
  return page.replace(/(?<=<meta property="og:(?:image|url)" content=")(?=\/)/g, origin);
}
