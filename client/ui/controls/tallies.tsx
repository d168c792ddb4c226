import type { ComponentChildren } from 'preact';
import './tallies.css';

/** A few figures side by side, each under its name. */
export function Tallies({ children }: { readonly children: ComponentChildren }) {
  return <dl class="tallies">{children}</dl>;
}

interface TallyProps {
  readonly label: string;
  /** Colours an icon in the figure. */
  readonly tone?: 'gold' | 'green';
  /** Small print under the figure. */
  readonly note?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Tally({ label, tone, note, children }: TallyProps) {
  return (
    <div class={tone ? `well tone-${tone}` : 'well'}>
      <dt>{label}</dt>
      <dd class="tally-figure">{children}</dd>
      {note && <dd class="tally-note">{note}</dd>}
    </div>
  );
}
