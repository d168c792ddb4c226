/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Page } from 'playwright-core';

/** Runs in the page: whether the screen has loaded, with its fonts, a sharp board and every picture that is in sight. */
export function isDrawn(): boolean {
  const unpainted = [
    ...document.querySelectorAll(':is(canvas, .picture):not([data-painted], .play-host *)'),
  ].filter((picture) => {
    const { top, bottom, left, right, width } = picture.getBoundingClientRect();
    return width > 0 && bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  });
  const isLoading = document.querySelector('.splash, .spinner') || document.fonts.status !== 'loaded';
  const board = document.querySelector<HTMLCanvasElement>('.play-host canvas');
  const isRough = board && board.width < board.clientWidth * Math.min(2, devicePixelRatio) - 4;
  // After a resize the board keeps its old picture until the models for the new one are baked.
  const host = board?.closest('.play-host');
  const isStale =
    board &&
    host &&
    Math.hypot(board.clientWidth - host.clientWidth, board.clientHeight - host.clientHeight) > 3;
  return unpainted.length === 0 && !isLoading && !isRough && !isStale;
}

export async function waitUntilDrawn(page: Page): Promise<void> {
  await page.waitForFunction(isDrawn, null, { polling: 50 });
}

/** The texts that spill out of their button, panel or the screen, break a short word, or lie on another text. */
export function findLayoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const lines: { text: string; box: DOMRect; layer?: Element }[] = [];
    const faults: string[] = [];
    const words = new Intl.Segmenter(document.documentElement.lang, { granularity: 'word' });
    // What scrolls may pass under a header, a sticky row or floating buttons.
    const layers = [...scope.querySelectorAll('*')].filter(
      (each) => each.matches('.screen-header, .cat-map nav') || getComputedStyle(each).position === 'sticky',
    );
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, parent] = [node.textContent?.trim(), node.parentElement];
      if (!text || !parent || parent.closest('.visually-hidden, .player-text, .toasts, svg')) continue;
      if (getComputedStyle(parent).textOverflow === 'ellipsis' && parent.scrollWidth > parent.clientWidth) {
        faults.push(`"${text}" is cut short`);
      }
      const range = document.createRange();
      const breaksBetweenCharacters =
        getComputedStyle(parent).wordBreak === 'normal' && parent.matches(':lang(ja)');
      for (const { segment: word, index, isWordLike } of words.segment(node.textContent ?? '')) {
        if (!isWordLike || breaksBetweenCharacters) continue;
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const pieces = [...range.getClientRects()];
        const isBroken = pieces.some(
          ({ top, height }) => top - range.getBoundingClientRect().top > height / 2,
        );
        const couldFit = pieces.reduce((sum, { width }) => sum + width, 0) < 0.6 * innerWidth;
        if (isBroken && couldFit && !parent.closest('textarea')) faults.push(`"${word}" is broken in two`);
      }
      range.selectNodeContents(node);
      const holder = (parent.closest('.badge, .toy, .well, td') ?? scope).getBoundingClientRect();
      const shownLines = Number(getComputedStyle(parent).webkitLineClamp) || undefined;
      for (const box of [...range.getClientRects()].slice(0, shownLines)) {
        const [left, right] = [Math.max(holder.left, 0), Math.min(holder.right, innerWidth)];
        if (box.left < left - 1 || box.right > right + 1) faults.push(`"${text}" spills sideways`);
        // A toy that is itself a scrolling list holds more than it shows.
        if (
          parent.closest('.toy')?.matches(':not([data-scrolls])') &&
          (box.top < holder.top - 3 || box.bottom > holder.bottom + 3)
        ) {
          faults.push(`"${text}" spills up or down`);
        }
        lines.push({ text, box, layer: layers.findLast((each) => each.contains(parent)) });
      }
    }
    for (const [index, a] of lines.entries()) {
      for (const b of lines.slice(index + 1)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        const isOverlap = across > 2 && down > Math.min(a.box.height, b.box.height) / 3;
        if (isOverlap && a.layer === b.layer) faults.push(`"${a.text}" overlaps "${b.text}"`);
      }
    }
    return faults;
  });
}
