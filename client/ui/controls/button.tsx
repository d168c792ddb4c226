import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { navigate } from '../navigation.ts';
import { type Glyph, Icon, type IconName } from './icon.tsx';

export type Tone = 'blue' | 'green' | 'gold' | 'coral' | 'cream';

export interface ButtonProps
  extends Pick<
    ButtonHTMLAttributes<HTMLButtonElement>,
    'type' | 'disabled' | 'aria-pressed' | 'aria-disabled' | 'aria-describedby'
  > {
  /**
   * Green is for continuing, gold for the daily park and sharing, coral for destructive actions, and blue and cream for
   * the rest.
   */
  readonly tone?: Tone;
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: IconName | Glyph;
  /** The accessible name, where the button has no text or its text says too little. */
  readonly label?: string;
  /** Makes it a link to a screen of the game. */
  readonly href?: string;
  /** The link takes this screen's place in the history. */
  readonly replace?: boolean;
  /** Takes the focus when its screen or dialog opens. */
  readonly primary?: boolean;
  readonly class?: string;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { tone = 'blue', size = 'medium', icon, label, href, replace, primary, children, ...rest } = props;
  const classes = ['button toy', `tone-${tone}`, `button-${size}`, props.class];
  if (tone !== 'cream') classes.push('inked');
  if (!children) classes.push('button-icon');
  const shared = {
    class: classes.join(' '),
    'aria-label': label,
    title: children ? undefined : label,
    'data-primary': primary || undefined,
  };
  const content = [icon && <Icon key="icon" name={icon} />, children];

  if (href === undefined) {
    return (
      <button type="button" {...rest} {...shared}>
        {content}
      </button>
    );
  }
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    props.onClick?.();
    navigate(href, { replace });
  };
  return (
    <a href={href} draggable={false} onClick={follow} {...shared}>
      {content}
    </a>
  );
}
