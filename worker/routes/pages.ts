import { Hono } from 'hono';
import { dateInKorea } from '../../engine/park/calendar.ts';
import { type Challenge, isPossibleRecord, parseChallenge } from '../../engine/park/challenge.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import { campaignLevel } from '../campaign.ts';
import { CardService } from '../cards/service.ts';
import type { DailyBoards } from '../daily-boards.ts';
import { allowOnly } from '../http/guards.ts';
import { challengePreview, gamePreview, type Preview, previewTags } from '../pages/preview.ts';
import { pageHeaders } from '../pages/security.ts';
import { languageOf } from '../pages/words.ts';
import type { AppContext, AppEnv } from '../scope.ts';

const CARD_FILE = '/card.png';
/** A path that names a file. Answering it with the page would let a cache keep HTML as a script. */
const FILE = /^\/assets\/|\.\w+$/;

interface Opened {
  readonly challenge: Challenge;
  readonly level: Puzzle;
  readonly provisional?: true;
}

export function pageRoutes(boards: DailyBoards): Hono<AppEnv> {
  const cards = new CardService();

  async function open(c: AppContext, path: string): Promise<Opened | undefined> {
    const parsed = parseChallenge(path);
    if (!parsed.ok) return undefined;
    const { board } = parsed.value;
    if (typeof board === 'string' && board > dateInKorea(c.env.nowMs)) return undefined;
    const found =
      typeof board === 'number' ? { level: await campaignLevel(board) } : await boards.get(c.env, board);
    return isPossibleRecord(found.level, parsed.value) ? { ...found, challenge: parsed.value } : undefined;
  }

  return new Hono<AppEnv>()
    .get('/c/*', async (c) => {
      const { origin, pathname } = new URL(c.req.url);
      const language = languageOf(c.req.query('lang'));
      const isCard = pathname.endsWith(CARD_FILE);
      const opened = await open(c, isCard ? pathname.slice(0, -CARD_FILE.length) : pathname);
      // The game itself says what is wrong with the link, in the player's own language, and offers a way in.
      if (!opened) return isCard ? c.notFound() : gamePage(c, gamePreview(new URL(c.req.url)), 404);
      if (isCard) return cards.answer(c, { ...opened, language });

      const preview = challengePreview(opened.challenge, language, origin);
      return new HTMLRewriter()
        .on('html', { element: (root) => void root.setAttribute('lang', language) })
        .on('title', { element: (title) => void title.setInnerContent(preview.title) })
        .transform(await gamePage(c, preview));
    })
    .get('*', (c) => (FILE.test(c.req.path) ? c.notFound() : gamePage(c, gamePreview(new URL(c.req.url)))))
    .all('*', allowOnly(['GET']));
}

/** The client's one page. The tags follow its title, so that they are within what a crawler reads. */
async function gamePage(c: AppContext, preview: Preview, status: 200 | 404 = 200): Promise<Response> {
  const asset = await c.env.env.ASSETS.fetch(new URL('/index.html', c.req.url));
  if (!asset.ok) throw new Error(`The client's index.html answered ${asset.status}`);
  const page = await asset.text();
  const headers = { ...(await pageHeaders(page)), 'Cache-Control': status === 200 ? 'no-cache' : 'no-store' };
  return c.html(
    page.replace('</title>', (end) => `${end}\n${previewTags(preview)}`),
    status,
    headers,
  );
}
