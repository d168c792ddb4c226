import { cycle, scatter, times } from '../../../../art/math.ts';
import { THEMES } from '../../../../art/themes.ts';
import { Illustration } from '../../../gfx/illustration.tsx';

const { trees, plants } = THEMES.gate;

/** Trees and plants on both sides of the room. It shows only where the screen is wider than the room. */
export function Garden() {
  return (
    <div class="cat-garden">
      {times(16, (index) => {
        const [column, row] = [index % 4, Math.floor(index / 4)];
        const left = [3, 11, 91, 98][column] ?? 0;
        const art = cycle((column + row) % 2 === 0 ? trees : plants, index);
        return (
          <div
            key={index}
            style={{
              left: `${left + scatter(index) * 4 - 2}%`,
              top: `${9 + row * 24 + scatter(index, 1) * 12}%`,
            }}
          >
            <Illustration subject={{ type: 'prop', art }} />
          </div>
        );
      })}
    </div>
  );
}
