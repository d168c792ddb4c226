import { Button } from '../shell/ui/button.tsx';
import { t } from './strings.ts';

const JOYSTICK = {
  line: 'M10 8v8M18 14v2',
  solid: 'M10 3a2.6 2.6 0 1 0 0 5.2A2.6 2.6 0 0 0 10 3ZM3.5 17h17v3.5h-17Z',
};

/** The way in from the home screen. */
export function ArcadeButton() {
  return (
    <Button tone="coral" icon={JOYSTICK} href="/arcade">
      {t().arcade}
    </Button>
  );
}
