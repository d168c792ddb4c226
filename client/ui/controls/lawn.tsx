import type { BuiltPicture } from '../../../art/pictures/sheet.ts';
import { Picture } from '../../gfx/picture.tsx';

/** Each is `x` of its own widths beyond the menu's left or right edge, and `y` percent down the ground. */
const SPOTS = [
  [-0.5, 17],
  [0.5, 20],
  [-0.52, 50],
  [0.52, 85],
  [0.5, 52],
  [-0.5, 83],
  [1.55, 34],
  [-1.55, 66],
  [-1.55, 30],
  [1.55, 70],
] as const;

/** Corners of the park on either side of a menu. A narrow screen hides them, and so never fetches them. */
export function Lawn({ corners = PICTURES.lawn }: { readonly corners?: readonly BuiltPicture[] }) {
  return (
    <div class="lawn">
      {SPOTS.map(([x, y], index) => (
        <div
          key={index}
          style={{ left: `calc(50% + ${Math.sign(x)} * var(--half) + ${x} * var(--corner))`, top: `${y}%` }}
        >
          <Picture of={corners[index % corners.length]} />
        </div>
      ))}
    </div>
  );
}
