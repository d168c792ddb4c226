import { expect, test } from 'vitest';
import { fakeBrowser } from './fake-browser.ts';

const CATALOGUES = import.meta.glob(
  ['../../client/texts/en/*.ts', '!**/grammar.ts', '../../worker/**/en.ts'],
  {
    import: 'default',
  },
);

/** These count a limit, or all that there is of something, which is never one. */
const NEVER_ONE = /^(full|waiting|stars|attractions|paradeLine|noRoom|masterGoesRound|allWinners)$/;
/** These take a name, so that a verb follows the 1 that stands in for it. */
const VERB_AFTER_NAME = /^(nextGear|rivalRolls|wins|outside)$/;

function textsIn(group) {
  return Object.entries(group).flatMap(([name, text]) => {
    if (typeof text === 'object') return textsIn(text);
    return typeof text === 'function' ? [{ name, text }] : [];
  });
}

test('no English text puts a plural after 1', async () => {
  const catalogues = await fakeBrowser().openTab(() =>
    Promise.all(Object.values(CATALOGUES).map((load) => load())),
  );
  const texts = catalogues
    .flatMap(textsIn)
    .filter(({ name }) => !NEVER_ONE.test(name) && !VERB_AFTER_NAME.test(name));
  // A score comes already written out. A text that takes a list or an object throws, and is left out.
  const said = await Promise.allSettled(
    texts.map(
      async ({ name, text }) =>
        `${name}: ${text(...Array(text.length).fill(name === 'points' && /score/.test(text) ? '1' : 1))}`,
    ),
  );
  const sentences = said.flatMap(({ value }) => value ?? []);
  expect(sentences.length).toBeGreaterThan(200);
  expect(
    sentences.filter((each) => /\b1 (other |more )?(?!is|has|was|leaves)[a-z]+[a-rt-z]s\b/.test(each)),
  ).toEqual([]);
});
