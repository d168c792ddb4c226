import { expect, test } from 'vitest';
import { GUEST_LOOKS } from '../../art/dimensions.ts';
import { times } from '../../art/math.ts';
import { marksOf } from '../../art/pen.ts';
import { SHEETS } from '../../art/pictures/catalog.ts';
import { AVATAR_COUNT, AVATAR_LOOKS, avatarIn, avatarOf, outfitOf } from '../../engine/park/avatar.ts';

test('every colour and look has a picture of its own, as a face and as a whole guest', () => {
  const distinct = ({ pictures }) =>
    new Set(pictures.map(({ drawing }) => JSON.stringify(marksOf(drawing)))).size;
  expect(AVATAR_LOOKS).toBe(GUEST_LOOKS);
  expect([SHEETS.players, SHEETS.faces].map(distinct)).toEqual([8 + 6, 8 + 6 + 6]);
});

test('a stored number and a name keep their guests', () => {
  expect([0, 9, 47].map(outfitOf)).toEqual([
    { look: 0, color: 'R' },
    { look: 1, color: 'B' },
    { look: 5, color: 'T' },
  ]);
  expect(['Mina', '민아'].map((name) => avatarOf({ name }))).toEqual([0, 27]);
  expect(times(AVATAR_COUNT, (avatar) => avatarIn(outfitOf(avatar)))).toEqual(times(48, (avatar) => avatar));
});
