/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Page } from 'playwright-core';

/** The texts and controls that stay under a notch or a home bar, however the player scrolls. */
export function findUnsafeParts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = getComputedStyle(document.documentElement);
    const [top = 0, right = 0, bottom = 0, left = 0] = ['top', 'right', 'bottom', 'left'].map((side) =>
      Number.parseFloat(root.getPropertyValue(`--safe-${side}`)),
    );
    if (top + right + bottom + left === 0) return [];

    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const parts: [name: string, element: Element, box: DOMRect][] = [];
    for (const control of scope.querySelectorAll('a[href], button, input, textarea, select')) {
      const box = control.getBoundingClientRect();
      // A control that is most of the screen, such as a playing field, is meant to reach its edges.
      if (box.width * box.height < (innerWidth * innerHeight) / 3)
        parts.push([control.ariaLabel ?? (control.textContent?.trim() || control.localName), control, box]);
    }
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, range] = [node.textContent?.trim(), document.createRange()];
      range.selectNodeContents(node);
      if (text && node.parentElement) parts.push([text, node.parentElement, range.getBoundingClientRect()]);
    }

    const faults = new Set<string>();
    for (const [name, element, box] of parts) {
      const isShown = element.checkVisibility({ visibilityProperty: true }) && box.width > 1;
      if (!isShown || element.closest('.visually-hidden')) continue;
      // How far in from each side the part can be brought, and how much of it a clipping box lets show.
      const reach = { top: box.top, right: box.right, bottom: box.bottom, left: box.left };
      for (let inner = element; inner !== scope && inner.parentElement; inner = inner.parentElement) {
        if (/fixed|sticky/.test(getComputedStyle(inner).position)) break;
        const outer = inner.parentElement;
        const { overflowX, overflowY } = getComputedStyle(outer);
        if (overflowY === 'auto') {
          reach.top += outer.scrollTop;
          reach.bottom -= outer.scrollHeight - outer.clientHeight - outer.scrollTop;
        }
        if (overflowX !== 'visible') {
          reach.left = Math.max(reach.left, outer.getBoundingClientRect().left);
          reach.right = Math.min(reach.right, outer.getBoundingClientRect().right);
        }
      }
      const sides = [
        top > 0 && reach.top < top - 1 && 'top',
        right > 0 && reach.right > innerWidth - right + 1 && 'right',
        bottom > 0 && reach.bottom > innerHeight - bottom + 1 && 'bottom',
        left > 0 && reach.left < left - 1 && 'left',
      ].filter(Boolean);
      if (sides.length > 0) faults.add(`"${name}" lies in the unsafe area (${sides.join(', ')})`);
    }
    return [...faults];
  });
}

/** The texts, a player's own included, that a box or a field cuts off with no ellipsis to say so. */
export function findCutTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const cut = new Set<string>();
    for (const field of scope.querySelectorAll('input')) {
      const isLong = field.type === 'text' && field.scrollWidth > field.clientWidth + 1;
      if (isLong && field !== document.activeElement && getComputedStyle(field).textOverflow !== 'ellipsis')
        cut.add(field.value);
    }
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, parent, range] = [node.textContent?.trim(), node.parentElement, document.createRange()];
      if (!text || !parent || parent.closest('.visually-hidden, svg, textarea')) continue;
      range.selectNodeContents(node);
      const box = range.getBoundingClientRect();
      const slack = (range.getClientRects()[0]?.height ?? 0) / 3;
      if (slack === 0 || !parent.checkVisibility({ visibilityProperty: true })) continue;
      // An ellipsis is drawn only by the block whose own line overflows.
      let block = parent;
      while (/^(inline|contents)$/.test(getComputedStyle(block).display) && block.parentElement)
        block = block.parentElement;
      for (let outer: Element | null = parent; outer; outer = outer.parentElement) {
        const style = getComputedStyle(outer);
        if (style.clipPath === 'inset(50%)' || style.overflowX === 'auto') break;
        const edge = outer.getBoundingClientRect();
        const isWide =
          style.overflowX !== 'visible' && (box.left < edge.left - 2 || box.right > edge.right + 2);
        const isTall =
          /hidden|clip/.test(style.overflowY) &&
          (box.top < edge.top - slack || box.bottom > edge.bottom + slack);
        const hasEllipsis =
          outer === block && style.textOverflow === 'ellipsis' && !/flex|grid/.test(style.display);
        if ((isWide && !hasEllipsis) || (isTall && style.webkitLineClamp === 'none')) cut.add(text);
        if (isWide || isTall || style.overflowY === 'auto' || style.position === 'fixed') break;
      }
    }
    return [...cut].map((text) => `"${text}" is cut with no ellipsis`);
  });
}

/** A menu's main action is its first green or primary button. With text of the usual size, it is in sight as the menu opens. */
export function findActionBelowFold(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const action = document.querySelector('.screen-column .button:is(.tone-green, [data-primary])');
    const body = action?.closest('.screen-body');
    const isRoomy = innerWidth >= 390 && Number.parseFloat(getComputedStyle(document.body).fontSize) < 24;
    if (!action || !body || !isRoomy || document.querySelector('dialog[open]')) return [];
    const { scrollTop } = body;
    body.scrollTop = 0;
    const isBelow = action.getBoundingClientRect().bottom > innerHeight;
    body.scrollTop = scrollTop;
    return isBelow ? [`"${action.textContent}" is below the fold`] : [];
  });
}
