import { useState } from 'preact/hooks';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { IllustratedCard } from './illustrated-card.tsx';
import type { Card } from './lessons.ts';
import { t } from './strings.ts';

interface CardsDialogProps {
  readonly cards: readonly Card[];
  readonly cover: boolean;
  readonly onDone: () => void;
}

const MOST_SHOWN_ONE_BY_ONE = 2;
const MOST_ON_A_PAGE = 4;

/** A level brings one or two new things, each on a page. A newcomer's first daily park brings many, so they share. */
export function CardsDialog({ cards, cover, onDone }: CardsDialogProps) {
  const [page, setPage] = useState(0);
  const isCompact = cards.length > MOST_SHOWN_ONE_BY_ONE;
  const pages = isCompact ? Math.ceil(cards.length / MOST_ON_A_PAGE) : cards.length;
  const perPage = Math.ceil(cards.length / pages);
  const isLast = page === pages - 1;
  return (
    <Dialog title={isCompact ? t().onThisBoard : t().somethingNew} tone="gold" cover={cover} onClose={onDone}>
      <div class="stack" aria-live="polite">
        {cards.slice(page * perPage, (page + 1) * perPage).map((card) => (
          <IllustratedCard key={card} picture={card} words={t().cards[card]} isCompact={isCompact} />
        ))}
      </div>
      <div class="row">
        {isCompact && !isLast && (
          <Button key="skip" tone="cream" onClick={onDone}>
            {t().skip}
          </Button>
        )}
        <Button
          key="on"
          class="grow"
          tone="green"
          primary
          onClick={isLast ? onDone : () => setPage(page + 1)}
        >
          {isLast ? t().gotIt : `${t().next} ${page + 1}/${pages}`}
        </Button>
      </div>
    </Dialog>
  );
}
