/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Page } from 'playwright-core';

/** The controls that a finger cannot reach whole, however the player scrolls: off the screen, or under something. */
export function findReachFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const CONTROLS = 'a[href], button, input, textarea, select';
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    // A dialog ignores taps for its first moment, which on a stopped clock never ends.
    scope.removeAttribute('data-guarded');
    const faults = new Set<string>();
    for (const control of scope.querySelectorAll<HTMLElement>(CONTROLS)) {
      const takesTaps = getComputedStyle(control).pointerEvents !== 'none';
      const isShown = control.checkVisibility({ visibilityProperty: true }) && control.offsetWidth > 1;
      if (!takesTaps || !isShown || control.closest('.visually-hidden')) continue;

      // `scrollIntoView` would also move boxes that hide their overflow, which a player cannot.
      const scrolled = new Map<Element, number>();
      for (let box = control.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowY === 'auto') {
          const [inner, outer] = [control.getBoundingClientRect(), box.getBoundingClientRect()];
          scrolled.set(box, box.scrollTop);
          box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
        }
        if (box === scope) break;
      }

      const name = control.ariaLabel ?? (control.textContent?.trim() || control.localName);
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
        faults.add(`"${name}" leaves the screen`);
      } else {
        // The middle, and just inside the middle of each side: corners may be round.
        const [x, y] = [left + width / 2, top + height / 2];
        const points = [
          [x, y],
          [left + 4, y],
          [right - 4, y],
          [x, top + 4],
          [x, bottom - 4],
        ] as const;
        for (const point of points) {
          const hit = document.elementFromPoint(...point);
          if (control.contains(hit)) continue;
          const over = hit?.closest(CONTROLS) ?? hit;
          faults.add(`"${name}" is under "${over?.ariaLabel ?? over?.textContent?.trim().slice(0, 30)}"`);
        }
      }
      for (const [box, scrollTop] of scrolled) box.scrollTop = scrollTop;
    }
    return [...faults];
  });
}
