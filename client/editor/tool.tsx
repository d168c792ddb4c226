import type { ComponentChildren } from 'preact';
import './tool.css';

interface ToolProps {
  readonly label: string;
  /** Shows the label under the picture. */
  readonly isNamed?: boolean;
  /** Leave it out for a tool that acts once. */
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  /** The key that does the same, for a tooltip and for screen readers. */
  readonly shortcut?: string;
  readonly class?: string;
  readonly onClick: () => void;
  readonly onPointerDown?: (event: PointerEvent) => void;
  readonly children: ComponentChildren;
}

/** A tile in an editor's palette. Put a row of them in a `fieldset` of class `tools`. */
export function Tool(props: ToolProps) {
  const { label, isNamed, isPressed, isDisabled, shortcut, onClick } = props;
  return (
    <button
      type="button"
      class={`tool toy ${isPressed ? 'tone-gold' : 'tone-cream'} ${props.class ?? ''}`}
      aria-label={isNamed ? undefined : label}
      aria-pressed={isPressed}
      aria-disabled={isDisabled}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={() => isDisabled || onClick()}
      onPointerDown={props.onPointerDown}
    >
      {props.children}
      {isNamed && <small>{label}</small>}
    </button>
  );
}
