import type { ComponentChildren } from 'preact';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Sky } from '../../../../ui/controls/sky.tsx';
import './booths.css';

/** A menu as a row of fairground booths. */
export function Booths({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}) {
  return (
    <Screen title={title} setting={null} fullWidth>
      <div class="booths">
        <Sky />
        <ul>{children}</ul>
      </div>
    </Screen>
  );
}

interface BoothProps {
  readonly href: string;
  readonly title: string;
  /** How things stand there. */
  readonly line: ComponentChildren;
  readonly paint: 'red' | 'blue' | 'gold' | 'green' | 'purple' | 'pink';
  /** It still opens, on a screen that says what would unlock it. */
  readonly isLocked?: boolean;
  readonly primary?: boolean;
  /** Its `Toy`s, from back to front. */
  readonly children: ComponentChildren;
}

export function Booth({ href, title, line, paint, isLocked, primary, children }: BoothProps) {
  return (
    <li data-paint={paint}>
      <Button class="booth" tone="cream" href={href} primary={primary}>
        <span class="booth-window" aria-hidden="true">
          <span class="booth-stage">{children}</span>
        </span>
        <span class="booth-title inked">{title}</span>{' '}
        <span class="booth-line">
          {isLocked && <Icon name="lock" />}
          {line}
        </span>
      </Button>
    </li>
  );
}

interface ToyProps {
  /** Its middle from the stage's left, its foot from the stage's floor, and its width, in hundredths of the stage's width. */
  readonly at: readonly [x: number, y: number, width: number];
  readonly children: ComponentChildren;
}

export function Toy({ at: [x, y, width], children }: ToyProps) {
  return (
    <span class="booth-toy" style={{ '--x': x, '--y': y, '--width': width }}>
      {children}
    </span>
  );
}
