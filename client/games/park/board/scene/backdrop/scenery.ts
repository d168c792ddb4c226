import { cycle, scatter } from '../../../../../../art/math.ts';
import type { Art, Pen } from '../../../../../../art/pen.ts';
import type { Point } from '../../../../../../art/projection.ts';
import type { Theme } from '../../../../../../art/themes.ts';
import { obstacleArea } from '../../../../../../engine/park/geometry.ts';
import type { Board } from '../../../../../../engine/park/level.ts';
import { distanceBetween } from '../../../../../gfx/polyline.ts';
import { drawBayMarkings } from '../bay.ts';
import { boxOfArea, centreOf, distanceTo, grow, type Layout } from '../layout.ts';
import { PLAZA } from '../site-plan.ts';
import { LAMPS } from './garlands.ts';
import { forEachTile } from './ground.ts';
import { plazaBoxes } from './plaza.ts';
import { streetBoxes } from './streets.ts';

interface Prop extends Point {
  readonly art: Art;
  readonly scale?: number;
  readonly detail?: number;
}

/** The bays' markings, the obstacles, the lamps, and the zone's trees and landmarks wherever there is room for them. */
export function drawScenery(pen: Pen, layout: Layout, board: Board, theme: Theme): void {
  const obstacles = (board.obstacles ?? []).map((obstacle): Prop => {
    const { x, y } = centreOf(boxOfArea(layout, obstacleArea(obstacle)));
    return {
      x,
      y: y + 2.5 * layout.depotScale,
      art: [obstacle.kind],
      scale: layout.depotScale,
      detail: layout.depotScale,
    };
  });
  for (let bay = 0; bay < board.bays; bay++) drawBayMarkings(pen, bay);
  const props = [...obstacles, ...parkProps(theme), ...outerProps(layout, theme)];
  for (const { art, ...placing } of props.sort((a, b) => a.y - b.y)) pen.stamp(art, placing);
}

/** What stands in the gaps between the queue, the plaza and the bays. */
function parkProps({ landmarks, trees, plants }: Theme): Prop[] {
  return [
    { x: PLAZA.x, y: PLAZA.y + 2, art: ['centrepiece'] },
    ...LAMPS.map((at): Prop => ({ ...at, art: ['lamp'] })),
    // Nothing stands right behind a bay, where it would show through a wheel or a track.
    { x: 176, y: 140, art: landmarks[0], scale: 0.8 },
    { x: 78, y: 114, art: cycle(trees, 1), scale: 0.62 },
    { x: -180, y: 146, art: cycle(trees, 0), scale: 0.86 },
    ...[-1, 1].flatMap((side): Prop[] => [
      { x: side * 146, y: 238, art: cycle(plants, side + 1), scale: 1 },
      { x: side * 98, y: 240, art: cycle(plants, side), scale: 0.85 },
    ]),
  ];
}

/** Scatters props over the open ground around the park, the tall ones first. */
function outerProps(layout: Layout, { landmarks, trees, plants }: Theme): Prop[] {
  const taken = [...streetBoxes(layout), ...plazaBoxes(layout)];
  const props: Prop[] = [];
  const sown: (Point & { readonly room: number })[] = [];

  const sow = (kinds: Theme['trees'], spacing: number, room: number, height: number, share: number): void => {
    forEachTile(grow(layout.view, 20), spacing, (column, row, spot) => {
      if (scatter(column, row, spacing) > share) return;
      const top = { x: spot.x, y: spot.y - height };
      if (taken.some((box) => distanceTo(box, spot) < room || distanceTo(box, top) < room * 0.6)) return;
      const crown = { x: spot.x, y: spot.y - height / 2 };
      if (sown.some((other) => distanceBetween(other, crown) < other.room + room)) return;
      sown.push({ ...crown, room });
      const art = cycle(kinds, Math.floor(scatter(column, row, 7) * 12));
      props.push({ ...spot, art, scale: 0.86 + 0.14 * scatter(column, row, 8) });
    });
  };
  sow(landmarks, 170, 34, 36, 0.75);
  sow(trees, 42, 17, 30, 0.75);
  sow(plants, 40, 15, 8, 0.45);
  return props;
}
