import type { ComponentChildren } from 'preact';
import './columns.css';

interface ColumnsProps {
  readonly head: ComponentChildren;
  /** On a wide screen this stands beside the other two. Without it there is one column. */
  readonly children: ComponentChildren;
  readonly foot: ComponentChildren;
}

/** The body of a `fullWidth` screen: one column on a phone, two where there is room. */
export function Columns({ head, children, foot }: ColumnsProps) {
  return (
    <div class={`screen-column stack ${children ? 'columns' : ''}`}>
      <div class="columns-part stack">{head}</div>
      {children && <div class="columns-part columns-main stack">{children}</div>}
      {foot}
    </div>
  );
}
