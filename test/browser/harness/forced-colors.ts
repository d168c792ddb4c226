/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Page } from 'playwright-core';

/** States whose colour only repeats what their words or icon already say. */
const ALSO_SAID = /\[data-(met|cleared|best|sunday)\]$/;

/** Under forced colours, the states that can be seen without them and no longer can. Otherwise there are none. */
export async function findHiddenStates(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => matchMedia('(forced-colors: active)').matches))) return [];
  const forced = await visibleStates(page);
  await page.emulateMedia({ forcedColors: 'none' });
  const usual = await visibleStates(page);
  await page.emulateMedia({ forcedColors: 'active' });
  return usual
    .filter((state) => !forced.includes(state) && !ALSO_SAID.test(state))
    .map((state) => `${state} looks the same on and off`);
}

/** Flips each on-or-off attribute in the page, and names those that change how their element is painted. */
function visibleStates(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const PAINT = [
      ...['color', 'background', 'border-top', 'border-left', 'box-shadow', 'outline', 'text-decoration'],
      ...['opacity', 'visibility', 'display', 'content', 'font-size', 'stroke', 'fill', 'rotate'],
    ];
    const states = new Set<string>();
    for (const element of document.body.querySelectorAll('*')) {
      for (const { name, value } of [...element.attributes]) {
        const isState = /^(data-|aria-(pressed|disabled))/.test(name) && /^(true|false|)$/.test(value);
        if (!isState) continue;
        const [before, after] = [value, value === 'false' ? 'true' : null].map((each) => {
          if (each === null) element.removeAttribute(name);
          else element.setAttribute(name, each);
          return [element, ...element.querySelectorAll('*')]
            .flatMap((part) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(part, pseudo)))
            .flatMap((style) => PAINT.map((property) => style.getPropertyValue(property)))
            .join();
        });
        element.setAttribute(name, value);
        const owner = element.closest('[class]:not([class=""])')?.classList[0];
        if (before !== after) states.add(`.${owner} ${element.localName}[${name}]`);
      }
    }
    return [...states];
  });
}
