import type { ComponentChildren } from 'preact';
import { Button, type ButtonProps } from '../../../ui/controls/button.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import './place-line.css';

interface PlaceLineProps extends Pick<ButtonProps, 'href' | 'onClick'> {
  readonly of: 'league' | 'club' | 'world';
  readonly mark: ComponentChildren;
  readonly name: ComponentChildren;
  readonly note?: ComponentChildren;
  /** The player's place, or what stands in for it. */
  readonly children?: ComponentChildren;
}

/** One line of a daily park's result, which leads to all that it leaves out. */
export function PlaceLine({ of, mark, name, note, children, ...action }: PlaceLineProps) {
  return (
    <Button class={`place-line place-${of}`} tone="cream" size="small" {...action}>
      <span class="place-mark">{mark}</span>
      <span class="grow">
        {name} {note && <small>{note}</small>}
      </span>
      <span class="place-rank">{children}</span>
      <Icon name="next" />
    </Button>
  );
}
