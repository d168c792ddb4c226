import type { Command, Heading } from './commands.ts';
import { nearestToward } from './nearest.ts';

const CONTROLS = ':is(a[href], button, input, textarea, summary):not(:disabled, [tabindex="-1"])';
/** How much of a scrolling area one press moves. */
const SCROLL_SHARE = 0.4;

/** Makes any menu work by arrow keys and gamepad, from where its controls stand. Returns whether it acted. */
export function steerFocus(command: Command): boolean {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0 && !control.closest('[inert]'),
  );
  const focused = controls.find((control) => control === document.activeElement);
  const first = controls.find((control) => control.matches('[data-primary]')) ?? controls[0];

  switch (command.type) {
    case 'confirm':
      if (focused) focused.click();
      else first?.focus();
      return true;
    case 'cycle':
      (focused ? controls.at((controls.indexOf(focused) + command.step) % controls.length) : first)?.focus();
      return true;
    case 'direction':
      if (!focused) first?.focus();
      else if (!nudgeSlider(focused, command.heading)) move(scope, focused, controls, command.heading);
      return true;
    default:
      return false;
  }
}

function nudgeSlider(control: HTMLElement, heading: Heading): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false;
  if (heading === 'up' || heading === 'down') return false;
  control.stepUp(heading === 'right' ? 1 : -1);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Goes to the next control, but scrolls where that would jump over text that nobody has seen. */
function move(
  scope: Element,
  focused: HTMLElement,
  controls: readonly HTMLElement[],
  heading: Heading,
): void {
  const nearest = (among: readonly HTMLElement[]) =>
    nearestToward(
      focused.getBoundingClientRect(),
      heading,
      among.filter((control) => control !== focused),
      (control) => control.getBoundingClientRect(),
    );
  const area = scope.matches('[data-scrolls]') ? scope : scope.querySelector('[data-scrolls]');
  // What has scrolled under a header is not above the header's buttons, so the area's own controls go first.
  const next =
    (area?.contains(focused) && nearest(controls.filter((each) => area.contains(each)))) || undefined;

  if (area && (heading === 'up' || heading === 'down')) {
    const step = area.clientHeight * SCROLL_SHARE;
    const target = next ?? (heading === 'down' ? nearest(controls) : undefined);
    const [box, view] = [target?.getBoundingClientRect(), area.getBoundingClientRect()];
    if (!box || box.top > view.bottom + step || box.bottom < view.top - step) {
      const before = area.scrollTop;
      area.scrollTop += heading === 'down' ? step : -step;
      if (area.scrollTop !== before) return;
    }
  }
  (next ?? nearest(controls))?.focus();
}
