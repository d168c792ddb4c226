import type { ComponentChildren } from 'preact';
import { FindingsList, type Note } from './findings-list.tsx';
import './status-sign.css';

interface Figure {
  readonly label: string;
  readonly value: ComponentChildren;
}

interface StatusSignProps {
  /** The first thing to mend, which takes the figures' place. */
  readonly note?: Note;
  readonly figures: readonly Figure[];
  /** The figures are for an older draft, and new ones are on their way. */
  readonly isBusy?: boolean;
}

/** What an editor knows about its level, at a glance. Its height is fixed, so that the board never jumps under a finger. */
export function StatusSign({ note, figures, isBusy = false }: StatusSignProps) {
  return (
    <div class="status-sign toy tone-cream" aria-busy={isBusy}>
      {note ? (
        <FindingsList notes={[note]} />
      ) : (
        <dl>
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
