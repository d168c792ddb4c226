import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { textsChunkOf } from '../../build/languages/chunks.ts';
import { cleanAddress } from '../../engine/site/address.ts';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';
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
  /^(client\/games\/cat\/written-names\.json|engine\/site\/languages\.ts|worker\/names\/|cli\/main\.ts)/;

test('Korean is written only in the Korean strings files', () => {
  expect(
    holding(/[가-힣]/).filter((path) => !path.endsWith('/strings/ko.ts') && !NOT_TEXTS.test(path)),
  ).toEqual([]);
});

test('texts are defined only in a strings.ts, and each strings folder of the client has one', () => {
  const folders = new Set(
    SOURCES.filter((path) => path.startsWith('client/') && isStringsFile(path)).map(dirname),
  );
  expect(holding(/\bdefineStrings\b/).sort()).toEqual(
    ['client/ui/language.ts', ...[...folders].map((folder) => `${folder}.ts`)].sort(),
  );
});

test('every strings folder has a file for each listed language, and no other', () => {
  const folders = [...new Set(SOURCES.filter(isStringsFile).map(dirname))];
  expect(folders).toEqual(expect.arrayContaining(['client/ui/strings', 'worker/words/strings']));
  const expected = folders.flatMap((folder) => LANGUAGE_CODES.map((code) => `${folder}/${code}.ts`));
  expect(SOURCES.filter(isStringsFile).sort()).toEqual(expected.sort());
});

test.each(LANGUAGE_CODES)('a link keeps the language %s when it is cleaned', (code) => {
  const search = `?lang=${code}`;
  expect(cleanAddress({ pathname: '/c/24/95/3/3', search, hash: '' }).search).toBe(search);
});

test('no code asks whether the language is a certain one', () => {
  expect(holding(new RegExp(`[=!]== '(${LANGUAGE_CODES.join('|')})'`))).toEqual([]);
});

test.each([
  ['games/park/board/play', 'first'],
  ['games/park/ranking', 'rest'],
  ['games/park/editor', 'park-editor'],
  ['games/new/cabinet', 'rest'],
  ['games/new', 'new'],
  ['games/new/lessons', 'new'],
  ['games/new/editor', 'new-editor'],
])('the texts of %s travel in the chunk "%s"', (feature, chunk) => {
  expect(textsChunkOf(`/home/me/client/${feature}/strings/ko.ts`)).toBe(`texts-ko-${chunk}`);
});

test('the test language is 40% longer, in words, phrases, lists and functions', () => {
  const long = lengthen({ word: 'Retry', list: ['Next level'], level: (number) => `Level ${number} of 9` });
  expect([long.word, long.list[0], long.level(12)].map((text) => text.length)).toEqual([7, 14, 19]);
});
