import { Hono } from 'hono';
import {
  type Challenge,
  isPlausibleRecord,
  isPossibleRecord,
  parseChallenge,
} from '../../engine/park/challenge.ts';
import { type EndlessName, isMasterGrade } from '../../engine/park/endless/name.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import { namesFile } from '../../engine/site/address.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { campaignLevel } from '../boards/campaign.ts';
import type { DailyBoards } from '../boards/daily-boards.ts';
import { masterLevel } from '../boards/master.ts';
import { challengeCard } from '../cards/park-cards.ts';
import { answerCard } from '../cards/service.ts';
import { refuseOtherMethods } from '../http/guards.ts';
import type { AppContext, AppEnv } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { arcadePageRoutes } from './arcade-pages.ts';
import { clubPageRoutes } from './club-pages.ts';
import { gamePage, linkOf, linkPage } from './game-page.ts';
import { madeCardRoutes } from './made-cards.ts';
import { challengePreview, gamePreview } from './preview.ts';
import { racePageRoutes } from './race-pages.ts';

const CARD_FILE = '/card.png';

interface Opened {
  readonly challenge: Challenge;
  /** An endless board up to grade 10 is left out. Making one would take more CPU than a request may. */
  readonly level?: Puzzle;
  readonly provisional?: true;
}

async function openEndless(
  c: AppContext,
  name: EndlessName,
  challenge: Challenge,
): Promise<Opened | undefined> {
  if (!isPlausibleRecord(name, challenge)) return undefined;
  if (!isMasterGrade(name.grade)) return { challenge };
  const level = await tolerate('card-failed', () => masterLevel(c, name));
  if (!level) return { challenge, provisional: true };
  return isPossibleRecord(level, challenge) ? { challenge, level } : undefined;
}

export function pageRoutes(boards: DailyBoards): Hono<AppEnv> {
  async function open(c: AppContext, path: string): Promise<Opened | undefined> {
    const parsed = parseChallenge(path);
    if (!parsed.ok) return undefined;
    const { board } = parsed.value;
    if (typeof board === 'object') return openEndless(c, board, parsed.value);
    if (typeof board === 'string' && board > dateInKorea(c.env.nowMs)) return undefined;
    const found =
      typeof board === 'number' ? { level: campaignLevel(board) } : await boards.get(c.env, board);
    return isPossibleRecord(found.level, parsed.value) ? { ...found, challenge: parsed.value } : undefined;
  }

  const pages = new Hono<AppEnv>();
  return pages
    .use(refuseOtherMethods(pages))
    .route('/', arcadePageRoutes())
    .route('/', clubPageRoutes())
    .route('/', racePageRoutes())
    .route('/', madeCardRoutes())
    .get('/c/*', async (c) => {
      const { origin, path, language } = linkOf(c);
      const isCard = c.req.path.includes(CARD_FILE);
      // Cleaning ends a card's path at its dot.
      const opened = await open(c, isCard ? path.replace(/\/card$/, '') : path);
      // The game itself says what is wrong with the link, in the player's own language, and offers a way in.
      if (!opened) return isCard ? c.notFound() : gamePage(c, gamePreview(origin), 404);
      if (isCard) {
        const card = challengeCard(opened.challenge, opened.level, language);
        // A provisional board may not be the one that was played.
        return opened.provisional
          ? answerCard(c, { ...card, board: undefined }, 'no-store')
          : answerCard(c, card);
      }

      return linkPage(c, challengePreview(opened.challenge, language, origin));
    })
    .get('*', (c) =>
      // The game's own addresses are static files, so this is a missing file or an address that the game will not know.
      namesFile(c.req.path) ? c.notFound() : anyOtherPage(c),
    );
}

/** An address that the static files do not cover. It may be the front page's, with something stuck to it. */
function anyOtherPage(c: AppContext): Promise<Response> {
  const { origin, path } = linkOf(c);
  return gamePage(c, { ...gamePreview(origin), ...(path === '/' && { url: `${origin}/` }) });
}
