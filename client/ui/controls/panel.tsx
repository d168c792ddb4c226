import type { ComponentChildren } from 'preact';

interface PanelProps {
  readonly title?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A cream board whose children stand in a column. */
export function Panel({ title, class: extra = '', children }: PanelProps) {
  return (
    <section class={`panel toy stack ${extra}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
