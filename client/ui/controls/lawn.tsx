import { THEMES } from '../../../art/themes.ts';
import { present } from '../../../engine/core/result.ts';
import { Illustration } from '../../gfx/illustration.tsx';

const { landmarks, trees, plants } = THEMES.gate;

/** Each stands `x` rem from the middle of the screen, `y` percent down it, and is `size` rem wide. */
const SPOTS = [
  { x: -22, y: 34, size: 8, kind: landmarks },
  { x: 24, y: 62, size: 8, kind: landmarks },
  { x: -31, y: 76, size: 8, kind: landmarks },
  { x: 20, y: 27, size: 6, kind: trees },
  { x: -32, y: 28, size: 6, kind: trees },
  { x: -20, y: 90, size: 6, kind: trees },
  { x: 31, y: 35, size: 7, kind: trees },
  { x: 32, y: 90, size: 7, kind: trees },
  { x: -27, y: 52, size: 5, kind: plants },
  { x: 19, y: 82, size: 5, kind: plants },
  { x: -19, y: 63, size: 4, kind: plants },
  { x: 33, y: 58, size: 4, kind: plants },
];

/** Scenery on either side of a menu's column. A narrow screen hides it, and so never bakes it. */
export function Lawn() {
  return (
    <div class="lawn">
      {SPOTS.map(({ x, y, size, kind }, index) => (
        <div key={index} style={{ left: `calc(50% + ${x}rem)`, top: `${y}%`, width: `${size}rem` }}>
          <Illustration
            subject={{ type: 'prop', art: present(kind[index % kind.length]), bounds: [-40, -84, 80, 110] }}
          />
        </div>
      ))}
    </div>
  );
}
