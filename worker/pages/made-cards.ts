import { Hono } from 'hono';
import { answerCard } from '../cards/service.ts';
import type { AppEnv } from '../http/scope.ts';
import { WORDS } from '../words/words.ts';
import { MADE_PAGES } from './static-page.ts';

/** The pictures for links to levels that players made. Their pages are static files. */
export function madeCardRoutes(): Hono<AppEnv> {
  const cards = new Hono<AppEnv>();
  for (const { game, language, card } of MADE_PAGES) {
    const { made, play } = WORDS[language];
    const sign = { language, heading: made.heading, body: { title: made[game] }, call: play };
    cards.get(card, (c) => answerCard(c, game === 'cat' ? { ...sign, game } : { ...sign, zone: 'garden' }));
  }
  return cards;
}
