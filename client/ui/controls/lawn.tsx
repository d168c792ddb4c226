import type { BuiltPicture } from '../../../art/pictures/sheet.ts';
import { Picture } from '../../gfx/picture.tsx';

/** Each is `x` rem beyond the menu's left or right edge, and `y` percent down the ground. */
const SPOTS = [
  [-8, 14],
  [8, 18],
  [-9.5, 49],
  [9.5, 84],
  [9, 52],
  [-8, 83],
  [23, 34],
  [-23, 66],
  [-22, 30],
  [24, 70],
] as const;

/** Corners of the park on either side of a menu. A narrow screen hides them, and so never fetches them. */
export function Lawn({ corners = PICTURES.lawn }: { readonly corners?: readonly BuiltPicture[] }) {
  return (
    <div class="lawn">
      {SPOTS.map(([x, y], index) => (
        <div
          key={index}
          style={{ left: `calc(50% + ${Math.sign(x)} * var(--half) + ${x}rem)`, top: `${y}%` }}
        >
          <Picture of={corners[index % corners.length]} />
        </div>
      ))}
    </div>
  );
}
