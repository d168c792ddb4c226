import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useCommands } from '../../platform/input/commands.ts';
import { common as t } from '../../texts/first.ts';
import { goBack } from '../navigation.ts';
import { Button } from './button.tsx';
import { Lawn } from './lawn.tsx';

interface ScreenProps {
  readonly title: string;
  /** Where Back leads when the game was opened on this screen. */
  readonly parent?: string;
  /** Stands at the right of the header. */
  readonly aside?: ComponentChildren;
  /** The children take the whole width, not a padded column. */
  readonly fullWidth?: boolean;
  /** What stands behind the children: the park's lawn, unless this is a `Setting`, or `null` for nothing. */
  readonly setting?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A menu: Back and a title under an awning, over a body that scrolls. */
export function Screen({ title, parent = '/', aside, fullWidth, setting = <Lawn />, children }: ScreenProps) {
  const main = useScreen<HTMLElement>(title);
  useCommands((command) => {
    if (command.type === 'cancel') goBack(parent);
    return command.type === 'cancel';
  });
  return (
    <main class="screen" ref={main} tabIndex={-1}>
      <header class="screen-header">
        <Button icon="back" label={t().back} onClick={() => goBack(parent)} />
        <h1 class="toy tone-cream">{title}</h1>
        <div>{aside}</div>
      </header>
      <div class="screen-setting">{setting}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a screen of plain text */}
      <section class="screen-body" aria-label={title} tabIndex={0} data-scrolls>
        {fullWidth ? children : <div class="screen-column stack">{children}</div>}
      </section>
    </main>
  );
}

/** Names the tab, and moves the focus into a new screen as a page load would. The ref is for its `main`. */
export function useScreen<Root extends HTMLElement>(title?: string) {
  const root = useRef<Root>(null);
  const { game } = t();
  useEffect(() => {
    document.title = title ? `${title} · ${game}` : game;
  }, [title, game]);
  useLayoutEffect(() => {
    const target = root.current?.querySelector<HTMLElement>('[data-primary]') ?? root.current;
    target?.focus({ preventScroll: true });
  }, []);
  return root;
}
