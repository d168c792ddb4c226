import { cleanAddress } from '../../engine/site/address.ts';
import type { Language } from '../../engine/site/languages.ts';
import type { AppContext } from '../http/scope.ts';
import { languageOf } from '../words/words.ts';
import { gamePreview, type Preview, withPreview } from './preview.ts';
import { pageHeaders } from './security.ts';

/** The link that was meant, without what a message left stuck to it. */
export function linkOf(c: AppContext): { origin: string; path: string; language: Language } {
  const { origin, pathname, search } = new URL(c.req.url);
  const link = cleanAddress({ pathname, search, hash: '' });
  return {
    origin,
    path: link.pathname,
    language: languageOf(new URLSearchParams(link.search).get('lang') ?? undefined),
  };
}

/** The client's one page. `_headers` does not reach what the Worker answers, so it sets the same ones. */
export async function gamePage(c: AppContext, preview: Preview, status: 200 | 404 = 200): Promise<Response> {
  const asset = await c.env.ASSETS.fetch(new URL('/index.html', c.req.url));
  if (!asset.ok) throw new Error(`The client's index.html answered ${asset.status}`);
  const page = await asset.text();
  const headers = { ...(await pageHeaders(page)), 'Cache-Control': status === 200 ? 'no-cache' : 'no-store' };
  return c.html(withPreview(page, preview), status, headers);
}

/** The page of a link that has a preview of its own, with that preview's title and language. */
export async function linkPage(c: AppContext, preview: Preview): Promise<Response> {
  // The game's own picture is a file, which costs no request.
  const { image, alt } = (await c.env.shed)?.includes('cards') ? gamePreview(linkOf(c).origin) : preview;
  return new HTMLRewriter()
    .on('html', { element: (root) => void root.setAttribute('lang', preview.language) })
    .on('title', { element: (title) => void title.setInnerContent(preview.title) })
    .transform(await gamePage(c, { ...preview, image, alt }));
}
