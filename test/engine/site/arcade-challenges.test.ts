import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { catChallenges } from '../../../engine/cat/challenge.ts';
import { chunkeyChallenges } from '../../../engine/chunkey/challenge.ts';
import { FIELDS, OPPONENTS } from '../../../engine/chunkey/roster.ts';
import { challengeOf, dodgeChallenges, pickCourse } from '../../../engine/dodge/challenge.ts';
import { startRun } from '../../../engine/dodge/state.ts';
import { prismChallenges } from '../../../engine/prism/challenge.ts';
import { cleanAddress } from '../../../engine/site/address.ts';
import { challengePath, judge, readChallenge, refusalOfUnknownGame } from '../../../engine/site/challenge.ts';
import { STUCK_TO_LINKS } from '../../support/links.ts';
import { byBot, play } from '../dodge/support.ts';

const levelsOf = (game: string) =>
  readdirSync(`levels/${game}`)
    .sort()
    .map((file) => JSON.parse(readFileSync(`levels/${game}/${file}`, 'utf8')));
const [PRISM, CAT] = [levelsOf('prism'), levelsOf('cat')];
const RULES = {
  prism: prismChallenges((number) => PRISM[number - 1]),
  cat: catChallenges(CAT),
  dodge: dodgeChallenges,
  chunkey: chunkeyChallenges,
};

/** As a browser and then the game would read it. */
function open(link: string, game = link.split('/')[2]) {
  const read = readChallenge(RULES[game], cleanAddress(new URL(link, 'https://park.test')).pathname);
  return read.ok ? read.value : read.error;
}

// These have been sent to people, so they must mean the same for ever.
describe.each([
  ['/vs/prism/240/120/0/v1', { level: 240, moves: 120, isHinted: false, stars: 1 }],
  ['/vs/prism/1/1/1/v1', { level: 1, moves: 1, isHinted: true, stars: 2 }],
  ['/vs/cat/1/1/0/v1', { level: 1, moves: 1, isHinted: false, stars: 3 }],
  ['/vs/dodge/123456/4210/63/v1', { course: 123456, score: 4210, seconds: 63 }],
  ['/vs/chunkey/catcher/mud/8/5/v1', { opponent: 'catcher', field: 'mud', scores: [8, 5] }],
])('%s', (link, challenge) => {
  const game = link.split('/')[2];

  test('is read and written', () => {
    expect(open(link)).toEqual(challenge);
    expect(challengePath(RULES[game], challenge)).toBe(link);
  });

  test('opens with anything stuck to it, and in capitals', () => {
    for (const stuck of [...STUCK_TO_LINKS, 'lol', '-ok', '/amp', '?lang=en&fbclid=x', '#result'])
      expect(open(link + stuck), stuck).toEqual(challenge);
    expect(open(link.toUpperCase(), game)).toEqual(challenge);
  });

  test('is never taken for another record when it is cut short', () => {
    for (let length = 1; length < link.length; length++)
      expect(open(link.slice(0, length), game), link.slice(0, length)).toBe('cut-short');
  });

  test('is known to be newer with a higher version, whatever its fields', () => {
    expect([link.replace('v1', 'v2'), `/vs/${game}/what/ever/v10`].map((each) => open(each))).toEqual([
      'newer',
      'newer',
    ]);
  });
});

test.each([
  ...['0/5/0', '241/50/0', '240/1/0', '1/10000/0', '1/1/2', '01/1/0', '1/1e1/0', '1/1', '1/1/0/0'].map(
    (fields) => `prism/${fields}`,
  ),
  ...['0/1/0', `${CAT.length + 1}/1/0`, '1/0/0', '1/12/0', 'one/1/0'].map((fields) => `cat/${fields}`),
  ...[
    '99999/100/5',
    '1000000/100/5',
    '123456/49/5',
    '123456/8001/5',
    '123456/0/0',
    '123456/360000/36000',
  ].map((fields) => `dodge/${fields}`),
  ...[
    'nobody/mud/7/0',
    'easy/moon/7/0',
    'easy/mud/6/5',
    'easy/mud/7/7',
    'easy/mud/9/0',
    'easy/mud/8/7',
    'easy/mud/7',
  ].map((fields) => `chunkey/${fields}`),
])('no run could make /vs/%s/v1', (middle) => {
  expect(open(`/vs/${middle}/v1`)).toBe('impossible');
});

test('a link of a game that is not known is newer if it is whole', () => {
  expect(['/vs/golf/3/v1', '/vs/pri'].map(refusalOfUnknownGame)).toEqual(['newer', 'cut-short']);
});

test('the best clear of every level, and a match against everyone on every field, can be sent', () => {
  for (const [index, { taps }] of PRISM.entries())
    expect(open(`/vs/prism/${index + 1}/${taps}/0/v1`).stars).toBe(3);
  for (const [index, room] of CAT.entries())
    expect(open(`/vs/cat/${index + 1}/${room.perfect_moves}/0/v1`).stars).toBe(3);
  for (const opponent of OPPONENTS)
    for (const field of FIELDS)
      expect(open(`/vs/chunkey/${opponent}/${field}/0/7/v1`)).toMatchObject({ opponent, field });
});

test('a run of Close Call can be sent however short or long, unless the first release began it', () => {
  const seed = pickCourse('any');
  for (const run of [play(startRun(seed), 9999).run, play(startRun(seed), 60 * 120, byBot).run]) {
    const own = challengeOf(run);
    expect(open(challengePath(dodgeChallenges, own))).toEqual({ ...own, course: Number(seed) });
    expect(challengeOf({ ...run, seed: '3dd8e6cd50d0b590' })).toBeUndefined();
  }
});

test.each([
  ['prism/1/1/0', 'prism/1/1/1', 'stars'],
  ['prism/1/5/0', 'prism/1/1/1', 'hint'],
  ['prism/1/3/0', 'prism/1/5/0', 'moves'],
  ['dodge/123456/901/9', 'dodge/123456/900/30', 'score'],
  ['dodge/123456/900/30', 'dodge/123456/900/9', 'seconds'],
  ['chunkey/easy/mud/7/6', 'chunkey/easy/mud/6/7', 'margin'],
])('%s beats %s by %s', (better, worse, decidedBy) => {
  const { ranking } = RULES[better.split('/')[0]];
  const [a, b] = [better, worse].map((middle) => open(`/vs/${middle}/v1`));
  expect([judge(ranking, a, b), judge(ranking, b, a), judge(ranking, a, a)]).toEqual([
    { verdict: 'won', decidedBy },
    { verdict: 'lost', decidedBy },
    { verdict: 'tied', decidedBy: undefined },
  ]);
});
