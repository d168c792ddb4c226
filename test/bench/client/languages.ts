import { formatChallenge } from '../../../engine/park/challenge.ts';
import { dateInKorea } from '../../../engine/site/calendar.ts';
import { LANGUAGES } from '../../../engine/site/languages.ts';
import { median } from '../report.ts';
import { firstVisit } from './loading.ts';

const VISITS = 5;
const MOST_PERCENT = 110;

/** A challenge link in each language, against the Korean one. They take turns, so that a busy machine slows all alike. */
export async function measureLanguages(report, browser, url) {
  const link = formatChallenge({ board: dateInKorea(Date.now()), seconds: 95, peak: 3, stars: 1 });
  // The first request of a day makes its board, which no friend of the sender waits for.
  await (await fetch(`${url}/api/daily`)).text();
  const visits = Object.fromEntries(LANGUAGES.map(({ code }) => [code, []]));
  for (let round = 0; round < VISITS; round++) {
    for (const { code, locale } of LANGUAGES)
      visits[code].push(
        await firstVisit(browser, url, { locale, path: `${link}?lang=${code}`, slowdown: 4 }),
      );
  }

  const figures = [
    [
      'gzipped before the first move',
      'KB',
      (own) => Math.max(...own.map(({ gzipBytes }) => gzipBytes)) / 1000,
    ],
    ['first move', 'ms', (own) => median(own.map(({ shownMs }) => shownMs))],
  ];
  for (const [name, unit, figureOf] of figures) {
    for (const [code, own] of Object.entries(visits)) {
      report.note(`${code} link: ${name}`, figureOf(own), unit);
      const percent = (100 * figureOf(own)) / figureOf(visits.ko);
      if (own !== visits.ko)
        report.atMost(`${code} link: as a share of the Korean`, percent, MOST_PERCENT, '%');
    }
  }
}
