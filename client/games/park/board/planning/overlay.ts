// The scene is imported for its types alone. Sharing its code would cut the first board's download into more files.
import { GOLD, WHITE } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import type { Preview } from '../../../../../engine/park/preview.ts';
import type { Group } from '../../../../../engine/park/queue.ts';
import type { DepotRide } from '../../../../../engine/park/state.ts';
import type { Actor } from '../scene/context.ts';
import type { GroupActor } from '../scene/group-actor.ts';
import type { Scene } from '../scene/scene.ts';
import type { Overlay } from '../view.ts';

export interface RidePreview {
  readonly ride: DepotRide;
  readonly preview: Preview;
}

const ALARM = '#FF4B5C';
/** The others stay plain enough to plan with, since a keyboard always has some ride chosen. */
const FADED = 0.55;
/** What stands behind a group, in units: as high as its balloons, and wider for each guest. */
const BACKING = { height: 47, rise: 19, width: 5, perGuest: 18 };

/** Lights up whom a ride would take or what blocks it, and marks a group that is kept out. Nothing in it moves. */
export function overlayOf(shown: RidePreview | undefined, keptOut: Group | undefined): Overlay {
  const takes = shown && 'takes' in shown.preview ? shown.preview.takes : [];
  const isTaken = ({ group }: GroupActor): boolean => takes.some(({ id }) => id === group.id);

  return (standing, scene) => {
    const { plaza, queue, countAt } = scene.actors.crowd;
    const waiting = new Map<Actor, GroupActor>([...plaza, ...queue].map((actor) => [actor, actor]));
    const restaged = standing.flatMap((actor): Actor[] => {
      const group = waiting.get(actor);
      if (!group) return [actor];
      if (isTaken(group)) return [backing(group, GOLD), actor];
      if (takes.length > 0)
        return [{ depth: actor.depth, draw: (pen) => pen.within({ alpha: FADED }, () => actor.draw(pen)) }];
      return group.group.id === keptOut?.id ? [backing(group, ALARM), actor] : [actor];
    });
    const takesFromFarBack = queue.some((actor) => isTaken(actor) && !standing.includes(actor));
    const drawOnTop = (pen: Pen): void => {
      if (takesFromFarBack) pen.stamp(['plate', 60, 35, GOLD, WHITE], countAt);
      if (shown) drawFrames(pen, scene, shown);
    };
    return [...restaged, { depth: Number.MAX_VALUE, draw: drawOnTop }];
  };
}

/** Light with a dark edge, so that it shows on any ground and in greyscale. It lies behind the whole row. */
function backing({ at, scale, group, depth }: GroupActor, rim: string): Actor {
  const width = BACKING.width + group.size * BACKING.perGuest;
  const placing = { x: at.x, y: at.y - BACKING.rise * scale, scale };
  return {
    depth: depth - 12,
    draw: (pen) => pen.stamp(['frame', width, BACKING.height, rim, '#FFFFFFE6'], placing),
  };
}

function drawFrames(pen: Pen, scene: Scene, { ride, preview }: RidePreview): void {
  const own = scene.boxOf(ride.id);
  if (own) scene.hints.drawFrame(pen, own, WHITE, '#FFFFFF00', 1);
  if (preview.outcome !== 'refused' || preview.refusal.code !== 'blocked') return;
  for (const box of scene.boxesOf(preview.refusal.blockers)) scene.hints.drawFault(pen, box);
}
