import { Hono } from 'hono';
import { answerCard } from '../cards/service.ts';
import type { AppEnv } from '../http/scope.ts';
import { openArcadeChallenge } from './arcade-challenges.ts';
import { gamePage, linkOf, linkPage } from './game-page.ts';
import { gamePreview } from './preview.ts';

/** A challenge in an arcade game. The link holds all of it, so nothing is looked up. */
export function arcadePageRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>().get('/vs/*', (c) => {
    const { origin, path, language } = linkOf(c);
    const opened = openArcadeChallenge(path, language, origin);
    if (c.req.path.includes('/card.png')) return opened ? answerCard(c, opened.card) : c.notFound();
    // The game itself says what is wrong with the link.
    return opened ? linkPage(c, opened.preview) : gamePage(c, gamePreview(origin), 404);
  });
}
