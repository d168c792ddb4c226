import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLevelLink } from '../../../engine/park/workshop/link.ts';
import { cleanAddress, formatAddress, namesFile } from '../../../engine/site/address.ts';
import { STUCK_TO_LINKS } from '../../support/links.ts';
import { CAMPAIGN } from '../park/support/campaign.ts';

const urlOf = (link: string) => new URL(`https://park.test${link}`);
const cleaned = (link: string) => formatAddress(cleanAddress(urlOf(link)));

const LEVEL_LINK = formatLevelLink({ level: CAMPAIGN[7].level, zone: 'gate' });
const LINKS = [
  ...[
    '/',
    '/daily',
    '/daily/2026-03-10',
    '/level/12',
    '/arcade/cat/3',
    '/c/8/45/2/3',
    '/c/2026-03-10/45/2/3',
  ],
  ...['/c/8/45/2/3?lang=en', '/c/8/45/2/3?utm_source=a.b%20c&lang=ko', '/level/1#result'],
  ...[LEVEL_LINK, `${LEVEL_LINK}&result`, '/account/sign-in#7K3MQ9TD2XWBHF4N7K3MQ9TD2XWBHF4N'],
];

test.each(LINKS)('%s is itself, whatever a message leaves stuck to it', (link) => {
  expect(cleaned(link)).toBe(link);
  // A question mark or an ampersand may leave a query that means nothing.
  const meant = (stuck: string) => cleaned(link + stuck).replace(/(\?!|&)$/, '');
  expect(
    STUCK_TO_LINKS.filter((stuck) => meant(stuck) !== link || namesFile(urlOf(link + stuck).pathname)),
  ).toEqual([]);
});

test('so is a link followed by any text that is not ASCII', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).filter((each) => each.charCodeAt(0) > 127);
  fc.assert(
    fc.property(fc.constantFrom(...LINKS), text, (link, stuck) => {
      fc.pre(!/[?#&/\\]/.test(stuck));
      expect(cleaned(link + stuck)).toBe(link);
    }),
    { seed: 1 },
  );
});

test.each([
  ['/c/8/45/2/3lol', '/c/8/45/2/3'],
  ['/c/8/45/2/3?lang=enlol', '/c/8/45/2/3?lang=en'],
  ['/c/8/45/2/3).?lang=en.&fbclid=a_b-c', '/c/8/45/2/3?lang=en&fbclid=a_b-c'],
  ['/p/#1aB.', '/p#1aB'],
  ['/p.ja#1aB', '/p#1aB'],
  ['/arcade/cat/room%231aB).', '/arcade/cat/room#1aB'],
  ['/c/8/45', '/c/8/45'],
  ['/nowhere', '/nowhere'],
])('%s means %s', (link, meant) => {
  expect(cleaned(link)).toBe(meant);
});

test('cleaning any address twice is cleaning it once', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LINKS), fc.string(), (link, stuck) => {
      expect(cleaned(cleaned(link + stuck))).toBe(cleaned(link + stuck));
    }),
    { seed: 2, numRuns: 1000 },
  );
});
