import { html } from 'hono/html';
import { type Challenge, formatChallenge } from '../../engine/park/challenge.ts';
import { CARD_SIZE, staticCardPath } from '../cards/card.ts';
import { boardName, formatClock, type Language, WORDS } from './words.ts';

/** What a chat app shows for a link. Its two URLs are absolute. */
export interface Preview {
  readonly title: string;
  readonly description: string;
  readonly url: string;
  readonly image: string;
  readonly alt: string;
  readonly language: Language;
}

export function challengePreview(challenge: Challenge, language: Language, origin: string): Preview {
  const words = WORDS[language];
  const board = boardName(challenge.board, language);
  const path = formatChallenge(challenge);
  return {
    // At most 70 bytes, where Discord cuts it.
    title: `${board} · ${formatClock(challenge.seconds)} · ${words.game}`,
    description: `${words.record(challenge)} ${words.dare} ${words.pitch}`,
    url: `${origin}${path}?lang=${language}`,
    image: `${origin}${path}/card.png?lang=${language}`,
    alt: `${words.picture(board)} ${words.record(challenge)}`,
    language,
  };
}

/** A link to the game itself does not say who it is for, so it speaks both languages. */
export function gamePreview({ origin, pathname }: URL): Preview {
  const { ko, en } = WORDS;
  return {
    title: `${ko.game} · ${en.game}`,
    description: `${ko.pitch} ${en.pitch}`,
    url: origin + pathname,
    image: origin + staticCardPath('daily'),
    alt: en.picture(en.game),
    language: 'ko',
  };
}

export function previewTags({ title, description, url, image, alt, language }: Preview): string {
  const properties = {
    type: 'website',
    site_name: WORDS[language].game,
    locale: WORDS[language].locale,
    title,
    description,
    url,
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
