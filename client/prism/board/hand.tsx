import type { Cell } from '../../../engine/prism/level.ts';
import { Illustration } from '../../gfx/illustration.tsx';
import { placeAt } from './board-view.tsx';

/** The park's gloved hand, tapping a cell. */
export function Hand({ at }: { readonly at: Cell }) {
  return (
    <div class="prism-cell prism-hand" style={placeAt(at)}>
      <Illustration subject={{ type: 'prop', art: ['hand'], bounds: [-16, -6, 56, 60] }} />
    </div>
  );
}
