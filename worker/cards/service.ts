import { LEVEL_COUNT, LEVELS_PER_ZONE } from '../../engine/park/zones.ts';
import { campaignLevel } from '../boards/campaign.ts';
import type { AppContext } from '../http/scope.ts';
import { causeOf, log, tolerate } from '../runtime/log.ts';
import { Memory } from '../runtime/memory.ts';
import { Alphabet } from './alphabet.ts';
import { type Card, isKanji, KANJI, RARE_LETTERS } from './card.ts';
import kitFile from './card-kit.bin';
import lettersFile from './card-letters.bin';
import { lackedLetters } from './lines.ts';
import { challengeCard } from './park-cards.ts';
import { Stamper } from './stamper.ts';

const FOR_A_DAY = 'public, max-age=86400';
const NOT_KEPT = 'no-store';

const stamper = new Stamper(kitFile);
const letters = new Alphabet(lettersFile);
const rareLetters = new Memory<Alphabet>(2);

/** Answers with a card. One that lacks something it should show is still sent, but nobody may keep it. */
export async function answerCard(c: AppContext, card: Card, cacheControl = FOR_A_DAY): Promise<Response> {
  const paths = new Set(lackedLetters(card, letters).map((each) => (isKanji(each) ? KANJI : RARE_LETTERS)));
  const more = await Promise.all(
    [...paths].map((path) => tolerate('card-failed', () => loadLetters(c, path))),
  );
  const alphabets = [letters, ...more.flatMap((alphabet) => alphabet ?? [])];
  try {
    return pngResponse(stamper.stamp(card, alphabets), more.includes(undefined) ? NOT_KEPT : cacheControl);
  } catch (error) {
    if ('game' in card) throw error;
    log('warn', 'card-failed', { cause: causeOf(error) });
    return pngResponse(stamper.stamp({ ...card, board: undefined }, alphabets), NOT_KEPT);
  }
}

async function loadLetters(c: AppContext, path: string): Promise<Alphabet> {
  return (
    rareLetters.get(path) ??
    rareLetters.load(c.env, path, async () => {
      const asset = await c.env.ASSETS.fetch(new URL(path, c.req.url));
      if (!asset.ok) throw new Error(`${path} answered ${asset.status}`);
      return new Alphabet(await asset.arrayBuffer());
    })
  );
}

function pngResponse(png: Uint8Array, cacheControl: string): Response {
  const headers = {
    'Content-Type': 'image/png',
    'Cache-Control': cacheControl,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(png, { headers });
}

// The first cards are slow while their loops are compiled. Start-up has time for that, and a request on the free plan
// does not.
for (const board of [LEVEL_COUNT, LEVEL_COUNT - LEVELS_PER_ZONE, LEVEL_COUNT - 2 * LEVELS_PER_ZONE]) {
  const challenge = { board, seconds: 23 + board, peak: 3, stars: 1 } as const;
  stamper.stamp(challengeCard(challenge, campaignLevel(board), 'ko'), [letters]);
}
