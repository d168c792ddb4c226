import { expect, test } from 'vitest';
import english from '../../../../../client/texts/en/park.ts';
import korean from '../../../../../client/texts/ko/park.ts';
import { endlessLevel } from '../../../../../engine/park/endless/make.ts';
import { TWISTS, twistOf } from '../../../../../engine/park/endless/name.ts';
import { WORDS } from '../../../../../worker/words/words.ts';
import { GRADES, namesOfGrade } from '../../../../engine/park/support/endless.ts';
import { fakeBrowser } from '../../../fake-browser.ts';

const openTab = () =>
  fakeBrowser().openTab(async () => ({
    ...(await import('../../../../../client/games/park/saves/totals.ts')),
    ...(await import('../../../../../client/games/park/saves/ladder.ts')),
    ...(await import('../../../../../client/games/park/saves/lessons.ts')),
    ...(await import('../../../../../client/games/park/saves/progress.ts')),
  }));

test('a twist is offered only when none of its boards has anything new to teach', async () => {
  const tab = await openTab();
  const boards = GRADES.flatMap((grade) => namesOfGrade(grade, 1)).map((name) => ({
    twist: twistOf(name),
    lessons: tab.lessonsOf(endlessLevel(name)),
  }));
  const offered = [10, 11, 21, 31].map((cleared) => {
    tab.progress.update((facts) => ({ ...facts, cleared }));
    const known = boards.filter(({ twist }) => tab.experience.knows(twist));
    expect(known.flatMap(({ lessons }) => tab.unseenLessons(lessons))).toEqual([]);
    return TWISTS.filter(tab.experience.knows).length;
  });
  expect(offered).toEqual([6, 7, 8, 10]);
});

test('endless play opens after level 10, or by a link', async () => {
  const [player, guest] = [await openTab(), await openTab()];
  const byLevel = [9, 10].map((cleared) => {
    player.progress.update((facts) => ({ ...facts, cleared }));
    return player.isEndlessOpen();
  });
  const before = guest.isEndlessOpen();
  guest.reach('invited');
  expect([byLevel, before, guest.isEndlessOpen()]).toEqual([[false, true], false, true]);
});

test("a link's preview calls each twist what the game does", () => {
  const titlesOf = ({ twists }) => Object.fromEntries(TWISTS.map((twist) => [twist, twists[twist][0]]));
  expect([WORDS.en.twists, WORDS.ko.twists]).toEqual([english.endless, korean.endless].map(titlesOf));
});
