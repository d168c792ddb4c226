import { isDayOver } from '../../../../online/clock.ts';
import { playAddress } from '../../../../play/result-address.ts';
import { park as t } from '../../../../texts/first.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import type { Mode } from '../mode.ts';
import { openReview } from './subject.ts';

const MAGNIFIER = { line: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.5 15.5 20.5 20.5' };

interface ReviewButtonProps {
  readonly mode: Mode;
  readonly moves: readonly string[];
}

export function ReviewButton({ mode, moves }: ReviewButtonProps) {
  const { board, puzzle, zone } = mode;
  if (typeof board === 'string' && !isDayOver(board)) return null;
  const open = (): void =>
    openReview({
      title: mode.title(),
      puzzle,
      zone,
      moves: moves.join(' '),
      play: { href: playAddress(), key: mode.key },
    });
  return (
    <Button class="review-button grow" tone="cream" icon={MAGNIFIER} onClick={open}>
      {t().review}
    </Button>
  );
}
