import { CREAM, LIVERY_TONES, NAVY, WHITE } from '../../art/palette.ts';
import { THEMES } from '../../art/themes.ts';
import { CARD_SIZE, staticCardPath } from '../cards/card.ts';
import { type Language, WORDS } from './words.ts';

const STYLE = `
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; color: ${NAVY};
  background: ${THEMES.gate.ground}; font: 1.1rem/1.5 ui-rounded, system-ui, sans-serif; word-break: keep-all }
main { max-width: 26rem; margin: 1rem; padding-bottom: 2rem; overflow: hidden; text-align: center;
  background: ${CREAM}; border: 3px solid; border-radius: 24px; box-shadow: 0 6px }
img { display: block; width: 100%; height: auto; border-bottom: 3px solid }
h1, p { margin: 1.2rem }
h1 { font-size: 1.5rem; line-height: 1.2 }
a { display: inline-block; padding: .7rem 2rem; font-size: 1.25rem; font-weight: 800; text-decoration: none;
  color: ${WHITE}; background: ${LIVERY_TONES.B.shade}; border: 3px solid ${NAVY}; border-radius: 18px;
  box-shadow: 0 4px ${NAVY} }`;

/** For a challenge link that leads nowhere. It needs no script, and holds nothing from the request. */
export function lostPage(language: Language): string {
  const { game, lostTitle, lostBody, play } = WORDS[language];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${lostTitle} · ${game}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<main>
<img src="${staticCardPath('daily')}" width="${CARD_SIZE.width}" height="${CARD_SIZE.height}" alt="${game}">
<h1>${lostTitle}</h1>
<p>${lostBody}</p>
<a href="/">${play}</a>
</main>
</body>
</html>`;
}
