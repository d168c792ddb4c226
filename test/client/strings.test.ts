import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { count, ordinal } from '../../client/texts/en/grammar.ts';
import es from '../../client/texts/es/first.ts';
import esPark from '../../client/texts/es/park.ts';
import pt from '../../client/texts/pt/first.ts';
import ptPark from '../../client/texts/pt/park.ts';
import { regional } from '../../client/texts/region.ts';
import { cleanAddress } from '../../engine/site/address.ts';
import { findLanguage, LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { lengthen } from '../screenshots/lengthen.ts';

const SOURCES = ['art', 'build', 'cli', 'client', 'engine', 'worker']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`.replaceAll('\\', '/')),
  )
  .filter((path) => /\.(tsx?|css|json)$/.test(path))
  .concat('index.html');
const isStringsFile = (path: string) => dirname(path).endsWith('/strings');
const holding = (pattern: RegExp) => SOURCES.filter((path) => pattern.test(readFileSync(path, 'utf8')));

/** Korean that the game recognises rather than says, the language's own name, and the game's name in the command's help. */
const NOT_TEXTS =
  /^(client\/games\/cat\/written-names\.json|engine\/site\/languages\.ts|worker\/(names\/|warm-up)|cli\/main\.ts)/;

test('Korean is written only in the Korean texts', () => {
  expect(
    holding(/[가-힣]/).filter(
      (path) => !/\/strings\/ko\.ts$|^client\/texts\/ko\//.test(path) && !NOT_TEXTS.test(path),
    ),
  ).toEqual([]);
});

test.each(LANGUAGE_CODES)('%s has every catalogue, and no other', (code) => {
  const catalogues = holding(/= defineCatalogue\(/).map((path) => path.replace('client/texts/', ''));
  expect(catalogues).toContain('first.ts');
  expect(readdirSync(`client/texts/${code}`).sort()).toEqual([...catalogues, 'grammar.ts'].sort());
});

test('every strings folder has a file for each listed language, and no other', () => {
  const folders = [...new Set(SOURCES.filter(isStringsFile).map(dirname))];
  expect(folders).toEqual(expect.arrayContaining(['build/languages/strings', 'worker/words/strings']));
  const expected = folders.flatMap((folder) => LANGUAGE_CODES.map((code) => `${folder}/${code}.ts`));
  expect(SOURCES.filter(isStringsFile).sort()).toEqual(expected.sort());
});

test.each(LANGUAGE_CODES)('a link keeps the language %s when it is cleaned', (code) => {
  const search = `?lang=${code}`;
  expect(cleanAddress({ pathname: '/c/24/95/3/3', search, hash: '' }).search).toBe(search);
});

test.each([
  [['es-MX'], 'es'],
  [['es-419'], 'es'],
  [['pt-PT'], 'pt'],
  [['JA-JP'], 'ja'],
  [['pt_BR'], 'pt'],
  [['ca', 'es', 'en'], 'es'],
  [['kok-IN', 'fr', ''], undefined],
])('a browser that asks for %j gets %s', (tags, code) => {
  expect(findLanguage(tags)).toBe(code);
});

test.each([
  [['ca', 'es-ES', 'es-MX'], 'es-ES'],
  [['es', 'es-419'], 'es-419'],
  [['en-GB'], 'es-MX'],
  [['es-US@posix'], 'es-MX'],
])('for %j, Spanish numbers and dates are those of %s', (languages, locale) => {
  vi.stubGlobal('navigator', { languages });
  expect(regional('es-MX')).toBe(locale);
  vi.unstubAllGlobals();
});

test('no code asks whether the language is a certain one', () => {
  expect(holding(new RegExp(`[=!]== '(${LANGUAGE_CODES.join('|')})'`))).toEqual([]);
});

test('English counts and places take the right endings', () => {
  expect([0, 1, 2].map((bays) => count(bays, 'bay'))).toEqual(['0 bays', '1 bay', '2 bays']);
  expect([1, 2, 3, 4, 11, 12, 21, 103].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 21st 103rd');
});

test('Spanish and Portuguese articles and colours agree with each ride', () => {
  const departures = ({ kinds, colors, ride, departed }) =>
    Object.values(kinds).map((kind) => departed(ride(kind, colors.R)).replace(/ (se llenó|lotou) .*/, ''));
  expect(departures(es.board.narration).join(', ')).toBe(
    'La taza roja, El barco vikingo rojo, La montaña rusa roja, El carrusel rojo, La noria roja',
  );
  expect(departures(pt.board.narration).join(', ')).toBe(
    'A xícara vermelha, O barco viking vermelho, A montanha-russa vermelha, O carrossel vermelho, A roda-gigante vermelha',
  );
  expect(es.board.narration.blockedBy(['carrusel azul', 'fuente'])).toBe(
    'le cierran el paso un carrusel azul y una fuente',
  );
  expect(pt.board.narration.blockedBy(['canteiro', 'fonte'])).toBe(
    'caminho bloqueado por um canteiro e uma fonte',
  );
});

test('Spanish and Portuguese counts and times of day take the right forms', () => {
  expect([0, 1, 2].map(es.guided.bays)).toEqual(['0 andenes', '1 andén', '2 andenes']);
  expect([0, 1, 2].map(pt.guided.bays)).toEqual(['0 vagas', '1 vaga', '2 vagas']);
  const openings = ({ result }, times) => times.map((time) => result.nextParkAt(time).split(' abre ')[1]);
  expect(openings(esPark, ['1:00', '10:00 a.m.', es.park.midnight])).toEqual([
    'a la 1:00.',
    'a las 10:00 a.m.',
    'a medianoche.',
  ]);
  expect(openings(ptPark, ['01:00', '12:00', pt.park.midnight])).toEqual([
    'à 01:00.',
    'às 12:00.',
    'à meia-noite.',
  ]);
});

test('the test language is 40% longer, in words, phrases, lists and functions', () => {
  const long = lengthen({ word: 'Retry', list: ['Next level'], level: (number) => `Level ${number} of 9` });
  expect([long.word, long.list[0], long.level(12)].map((text) => text.length)).toEqual([7, 14, 19]);
});
