import { scatter, times } from '../../../../art/math.ts';
import { Picture } from '../../../gfx/picture.tsx';

/** Trees and plants on both sides of the room. It shows only where the screen is wider than the room. */
export function Garden() {
  return (
    <div class="cat-garden">
      {times(16, (index) => {
        const [column, row] = [index % 4, Math.floor(index / 4)];
        const left = [3, 11, 91, 98][column] ?? 0;
        // The first three are trees, and the next two plants.
        const prop = (column + row) % 2 === 0 ? index % 3 : 3 + (row % 2);
        return (
          <div
            key={index}
            style={{
              left: `${left + scatter(index) * 4 - 2}%`,
              top: `${9 + row * 24 + scatter(index, 1) * 12}%`,
            }}
          >
            <Picture of={PICTURES.scenery[prop]} />
          </div>
        );
      })}
    </div>
  );
}
