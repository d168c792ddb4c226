import type { Place } from '../../../art/pictures/settings.ts';
import { Picture } from '../../gfx/picture.tsx';
import { Lawn } from './lawn.tsx';
import './setting.css';

/** Enough to reach the edges of a screen 2560 wide. */
const FLANKS = [0, 1, 2];

/** A place of its own for a `Screen` to stand in: a view above the menu, its ground below, and corners beside it. */
export function Setting({ place }: { readonly place: Place }) {
  const [flank, ...corners] = { stadium: PICTURES.stadium, camp: PICTURES.camp, circuit: PICTURES.circuit }[
    place
  ];
  const flanks = FLANKS.map((key) => <Picture key={key} class="place-flank" of={flank} />);
  return (
    <div class="place" data-place={place}>
      <div class="place-view">
        {flanks}
        <Picture of={PICTURES.views[place]} />
        {flanks}
      </div>
      <Lawn corners={corners} />
    </div>
  );
}
