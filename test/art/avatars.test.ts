import { expect, test } from 'vitest';
import { GUEST_LOOKS } from '../../art/dimensions.ts';
import { times } from '../../art/math.ts';
import { marksOf } from '../../art/pen.ts';
import { portraitOf } from '../../art/subjects.ts';
import { AVATAR_COUNT, AVATAR_LOOKS, avatarIn, avatarOf, outfitOf } from '../../engine/park/avatar.ts';

const faceOf = (avatar) => marksOf(portraitOf({ type: 'face', ...outfitOf(avatar), groans: false }).drawing);

test('every avatar has a face of its own, and all of them together bake seven models', () => {
  const faces = times(AVATAR_COUNT, faceOf);
  expect(AVATAR_LOOKS).toBe(GUEST_LOOKS);
  expect(new Set(faces.map((marks) => JSON.stringify(marks))).size).toBe(48);
  expect(new Set(faces.flat().map(({ art, detail }) => `${art} ${detail}`)).size).toBe(7);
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
