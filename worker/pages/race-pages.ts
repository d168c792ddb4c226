import { Hono } from 'hono';
import { parseRaceCode } from '../../engine/park/race/code.ts';
import { answerCard } from '../cards/service.ts';
import type { AppEnv } from '../http/scope.ts';
import { WORDS } from '../words/words.ts';
import { gamePage, linkOf, linkPage } from './game-page.ts';
import { gamePreview } from './preview.ts';

const RACE_CARD = '/cards/race.png';

/** An invitation says the same of every room, so a chat app's crawler never wakes one. */
export function racePageRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get(RACE_CARD, (c) => {
      const { language } = linkOf(c);
      const { heading, title, note, call } = WORDS[language].race;
      return answerCard(c, { language, zone: 'lake', heading, body: { title, note }, call });
    })
    .get('/race/:code{.+}', (c) => {
      const { origin, path, language } = linkOf(c);
      const code = parseRaceCode(path.slice('/race/'.length));
      if (!code) return gamePage(c, gamePreview(origin), 404);
      const { game, race } = WORDS[language];
      return linkPage(c, {
        title: `${race.title} · ${game}`,
        description: race.pitch,
        url: `${origin}/race/${code}?lang=${language}`,
        image: `${origin}${RACE_CARD}?lang=${language}`,
        alt: `${race.heading}: ${race.title}`,
        language,
      });
    });
}
