import { starsFor } from '../../../engine/cat/placing.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Stars } from '../../shell/ui/stars.tsx';
import { t } from '../strings.ts';

interface Props {
  readonly title: string;
  readonly placed: number;
  /** A draft may have none yet. */
  readonly perfectMoves: number | undefined;
  readonly onPause: () => void;
}

export function Hud({ title, placed, perfectMoves, onPause }: Props) {
  return (
    <header class="cat-hud">
      <Button size="small" icon="pause" label={t().pause} onClick={onPause} />
      <h1 class="toy inked tone-blue grow">{title}</h1>
      {perfectMoves !== undefined && (
        <div class="toy tone-cream" role="img" aria-label={t().meter(placed, perfectMoves)}>
          <Stars count={starsFor(placed, perfectMoves)} />
          <span class="cat-count" data-over={placed > perfectMoves}>
            {placed}/{perfectMoves}
          </span>
        </div>
      )}
    </header>
  );
}
