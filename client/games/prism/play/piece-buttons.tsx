import { canTurn, nameOf } from '../../../../engine/prism/level.ts';
import { turnsAfter } from '../../../../engine/prism/rules.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { prism as t } from '../../../texts/prism.ts';
import { showToast } from '../../../ui/controls/toast.tsx';
import { placeAt } from '../board/board-view.tsx';
import { describePiece } from './narration.ts';
import type { PrismRun } from './run.ts';
import { BOLTED } from './sounds.ts';

/** A real button over each piece. Keys and gamepads stop only at those that turn; a screen reader finds them all. */
export function PieceButtons({ run }: { readonly run: PrismRun }) {
  const { level, picture, taps } = run;
  const turns = turnsAfter(level, taps.value);
  const first = level.pieces.findIndex(canTurn);
  return (
    <>
      {level.pieces.map((piece, index) => (
        <button
          key={index}
          type="button"
          class="prism-cell prism-button"
          style={placeAt(piece.at)}
          aria-label={describePiece(level, picture.value, index, turns[index] ?? 0)}
          tabIndex={canTurn(piece) ? undefined : -1}
          data-cell={nameOf(piece.at)}
          data-primary={index === first || undefined}
          onClick={() => (canTurn(piece) ? run.turn(index) : refuse())}
        />
      ))}
    </>
  );
}

function refuse(): void {
  playSound(BOLTED);
  showToast(t().bolted, 'play');
}
