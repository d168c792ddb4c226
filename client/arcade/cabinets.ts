import type { Cabinet } from '../play/cabinet.ts';

export const CABINETS = Object.values(
  import.meta.glob<Cabinet>(['../games/*/cabinet/cabinet.tsx', '!../games/park/**'], {
    eager: true,
    import: 'cabinet',
  }),
).sort((a, b) => a.place - b.place);

export function countArcadeStars(): number {
  return CABINETS.reduce((sum, { stars }) => sum + (stars?.() ?? 0), 0);
}
