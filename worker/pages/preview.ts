import { html } from 'hono/html';
import { type Challenge, formatChallenge } from '../../engine/park/challenge.ts';
import { DEFAULT_LANGUAGE, type Language, localeOf } from '../../engine/site/languages.ts';
import { CARD_SIZE, GAME_CARD } from '../cards/card.ts';
import { boardName, formatClock, HOME_LANGUAGE, twistName, WORDS } from '../words/words.ts';
import type { MadePage } from './static-page.ts';

/** What a chat app shows for a link. Its URLs are absolute. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  /** Left out when one page stands for many addresses, so that each keeps its own. */
  readonly url?: string;
  readonly image: string;
  readonly alt: string;
  readonly language: Language;
}

export function challengePreview(challenge: Challenge, language: Language, origin: string): Preview {
  const words = WORDS[language];
  const board = boardName(challenge.board, language);
  const path = formatChallenge(challenge);
  const clock = formatClock(challenge.seconds);
  const record = words.record(challenge.stars, challenge.peak, clock);
  const twist = typeof challenge.board === 'object' && twistName(challenge.board, language);
  const title =
    typeof challenge.board === 'number'
      ? [board, clock, words.game]
      : [board, twist || challenge.board, clock];
  return {
    // At most 70 bytes, where Discord cuts it.
    title: title.join(' · '),
    description: `${record} ${words.dare} ${words.pitch}`,
    url: `${origin}${path}?lang=${language}`,
    image: `${origin}${path}/card.png?lang=${language}`,
    alt: `${twist ? `${board}: ${twist}.` : words.picture(board)} ${record}`,
    language,
  };
}

/** A link to the game itself does not say who it is for, so it speaks two languages. */
export function gamePreview(origin: string): Preview {
  const [first, second] = [WORDS[HOME_LANGUAGE], WORDS[DEFAULT_LANGUAGE]];
  return {
    title: `${first.game} · ${second.game}`,
    description: `${first.pitch} ${second.pitch}`,
    image: origin + GAME_CARD,
    alt: second.picture(second.game),
    language: HOME_LANGUAGE,
  };
}

/** A crawler never sees the level, which is after the link's `#`. */
export function madePreview({ game, language, card }: MadePage): Preview {
  const words = WORDS[language];
  const { title, pitch } = game === 'cat' ? words.arcade.cat : { title: words.game, pitch: words.pitch };
  const alt = `${words.made.heading}: ${words.made[game]}`;
  return { title: `${words.made[game]} · ${title}`, description: pitch, image: card, alt, language };
}

/** The tags follow the page's title, so that they are within what a crawler reads. */
export function withPreview(page: string, preview: Preview): string {
  return page.replace('</title>', (end) => `${end}\n${previewTags(preview)}`);
}

function previewTags({ title, description, url, image, alt, language }: Preview): string {
  const properties = {
    type: 'website',
    site_name: WORDS[language].game,
    locale: localeOf(language).replace('-', '_'),
    title,
    description,
    ...(url && { url }),
    image,
    'image:type': 'image/png',
    'image:width': CARD_SIZE.width,
    'image:height': CARD_SIZE.height,
    'image:alt': alt,
  };
  return [
    ...Object.entries(properties).map(
      ([name, content]) => html`<meta property="og:${name}" content="${content}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join('\n');
}
