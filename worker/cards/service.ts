import { initWasm } from '@resvg/resvg-wasm';
import { formatChallenge } from '../../engine/park/challenge.ts';
import { addressOf, isWithinLimit } from '../http/guards.ts';
import { tolerate } from '../log.ts';
import { Memory } from '../memory.ts';
import type { AppContext } from '../scope.ts';
import { type RecordCard, staticCardPath } from './card.ts';
import font from './jua.ttf';
import { CardPainter } from './painter.ts';
import resvg from './resvg.wasm';

const REMEMBERED_CARDS = 16;
const FOR_A_DAY = 'public, max-age=86400';

/** resvg can be started only once in an isolate. */
let resvgStarted: Promise<void> | undefined;

/** Serves a record's card from memory, then the data centre's cache, then by drawing it, and failing that a static one. */
export class CardService {
  readonly #memory = new Memory<Uint8Array>(REMEMBERED_CARDS);
  readonly #painter = new CardPainter(new Uint8Array(font));

  async answer(c: AppContext, card: RecordCard & { readonly provisional?: true }): Promise<Response> {
    if (c.env.env.CARDS === 'static') return staticCard(c, card, FOR_A_DAY);
    const png = card.provisional ? undefined : await tolerate('card-failed', () => this.#drawn(c, card));
    // The stand-in is not cached, so that the next request gets the real card.
    return png ? pngResponse(png, FOR_A_DAY) : staticCard(c, card, 'no-store');
  }

  async #drawn(c: AppContext, card: RecordCard): Promise<Uint8Array> {
    // Built from the parsed link, so that adding to the query cannot force a drawing.
    const key = new URL(`${formatChallenge(card.challenge)}/card.png?lang=${card.language}`, c.req.url).href;
    return (
      this.#memory.get(key) ??
      this.#memory.load(c.env, key, async () => {
        const cached = await tolerate('edge-cache-failed', () => caches.default.match(key));
        if (cached) return cached.bytes();
        if (!(await isWithinLimit(c.env.env.CARD_LIMIT, addressOf(c)))) throw new Error('Rate limited');

        resvgStarted ??= initWasm(resvg);
        await resvgStarted;
        const png = await this.#painter.paint(card);
        await tolerate('edge-cache-failed', () => caches.default.put(key, pngResponse(png, FOR_A_DAY)));
        return png;
      })
    );
  }
}

async function staticCard(c: AppContext, { challenge }: RecordCard, cacheControl: string): Promise<Response> {
  const path = staticCardPath(typeof challenge.board === 'number' ? challenge.board : 'daily');
  const asset = await c.env.env.ASSETS.fetch(new URL(path, c.req.url));
  if (!asset.ok) throw new Error(`${path} answered ${asset.status}`);
  return pngResponse(await asset.bytes(), cacheControl);
}

function pngResponse(png: Uint8Array, cacheControl: string): Response {
  const headers = {
    'Content-Type': 'image/png',
    'Cache-Control': cacheControl,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(png, { headers });
}
