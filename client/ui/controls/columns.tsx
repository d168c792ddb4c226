// The bodies of a `fullWidth` screen: one column on a phone, and two where there is room.
import type { ComponentChildren } from 'preact';
import './columns.css';

interface ColumnsProps {
  readonly head: ComponentChildren;
  /** On a wide screen this stands beside the other two. */
  readonly children?: ComponentChildren;
  /** Stands under the head, or beside it if there are no children. */
  readonly foot?: ComponentChildren;
  /** It stands in the middle of a wide screen. That suits only what is short, and does not grow as it is used. */
  readonly centred?: boolean;
  readonly class?: string;
}

/** For parts that each have their place. `data-` attributes go to the whole. */
export function Columns({ head, children, foot, centred, class: extra = '', ...data }: ColumnsProps) {
  return (
    <div class={`screen-column stack columns ${centred ? 'columns-centred' : ''} ${extra}`} {...data}>
      <div class="columns-part stack">{head}</div>
      {children && <div class="columns-part columns-main stack">{children}</div>}
      <div class="columns-part stack">{foot}</div>
    </div>
  );
}

/** For a run of panels, which fill the first column and then the second, as in a newspaper. */
export function FlowingColumns({ children }: { readonly children: ComponentChildren }) {
  return <div class="screen-column stack columns-flowing">{children}</div>;
}
