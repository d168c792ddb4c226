import type { ComponentChildren } from 'preact';
import './readouts.css';

/** A few figures side by side, each under its name. */
export function Readouts({ children }: { readonly children: ComponentChildren }) {
  return <dl class="readouts">{children}</dl>;
}

interface ReadoutProps {
  readonly label: string;
  /** Colours an icon in the figure. */
  readonly tone?: 'gold' | 'green';
  /** Small print under the figure. */
  readonly note?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Readout({ label, tone, note, children }: ReadoutProps) {
  return (
    <div class={tone ? `well tone-${tone}` : 'well'}>
      <dt>{label}</dt>
      <dd class="readout-figure">{children}</dd>
      {note && <dd class="readout-note">{note}</dd>}
    </div>
  );
}
