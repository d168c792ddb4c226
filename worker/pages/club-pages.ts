import { Hono } from 'hono';
import { cleanAddress } from '../../engine/site/address.ts';
import { nameInText } from '../../engine/site/name-in-text.ts';
import { answerCard } from '../cards/service.ts';
import { findInvitingClub } from '../clubs/invites.ts';
import { withRoom } from '../clubs/opening.ts';
import { addressOf, isWithinLimit } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { tolerate } from '../runtime/log.ts';
import { languageOf, WORDS } from '../words/words.ts';
import { gamePage, linkPage } from './game-page.ts';
import { gamePreview } from './preview.ts';

/** An invitation's page and card. Whatever goes wrong, the link still opens the game, which says what. */
export function clubPageRoutes() {
  return new Hono<AppEnv>().get('/club/*', async (c) => {
    const { origin, pathname, search } = new URL(c.req.url);
    const link = cleanAddress({ pathname, search, hash: '' });
    const language = languageOf(new URLSearchParams(link.search).get('lang') ?? undefined);
    const isCard = pathname.endsWith('/card.png');
    const found = (await isWithinLimit(c.env.CLUB_LIMIT, addressOf(c)))
      ? await tolerate('invitation-failed', async () => ({
          club: await findInvitingClub(c.env, link.pathname),
        }))
      : undefined;
    const club = found?.club;
    if (!club) return isCard ? c.notFound() : gamePage(c, gamePreview(origin), found ? 404 : 200);

    const words = WORDS[language];
    const { invitation, aClub, members } = words.club;
    const hasRoom = await tolerate('invitation-failed', () => withRoom(c.env, club));
    const [join, pitch] = hasRoom ? [words.club.join, words.club.pitch] : [words.play, words.club.full];
    if (isCard) {
      const body = { title: club.name, otherwise: aClub, note: members(club.seats.length) };
      // The name may change, and the invitation may be replaced.
      return answerCard(
        c,
        { language, zone: 'garden', heading: invitation, body, call: join },
        'private, max-age=300',
      );
    }
    const url = `${origin}/club/${club.invite}`;
    return linkPage(c, {
      title: `${nameInText(club.name)} · ${words.game}`,
      description: `${pitch} ${members(club.seats.length)}`,
      url: `${url}?lang=${language}`,
      // A chat app keeps a picture by its address, so a changed club gets a new one.
      image: `${url}/card.png?lang=${language}&v=${club.version}`,
      alt: `${invitation}: ${nameInText(club.name)}`,
      language,
    });
  });
}
