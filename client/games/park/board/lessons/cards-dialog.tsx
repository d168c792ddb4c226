import { LessonDialog } from '../../../../play/lesson-dialog.tsx';
import { lessons as t } from '../../../../texts/park.ts';
import type { Card } from '../../saves/lessons.ts';
import { IllustratedCard } from './card-picture.tsx';

interface CardsDialogProps {
  readonly cards: readonly Card[];
  readonly onDone: (seen: readonly Card[]) => void;
}

/** The one or two new things that a level brings, each on a page. */
export function CardsDialog({ cards, onDone }: CardsDialogProps) {
  const pages = cards.map((card) => <IllustratedCard key={card} picture={card} words={t().cards[card]} />);
  return (
    <LessonDialog title={t().somethingNew} pages={pages} onDone={(seen) => onDone(cards.slice(0, seen))} />
  );
}
