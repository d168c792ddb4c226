// A menu or dialog that the game has removed is put back for a moment, as a picture that takes no input, to be seen
// leaving. What replaces it is already in place and working, so nothing waits for this.
import { reducedMotion } from '../platform/settings.ts';
import './exits.css';

/** A board is not among them: its picture is disposed of as it goes. */
const LEAVERS = '.screen:not(.screen-loading), .home, .dialog';

/** An element forgets this once it is out of the page. */
const scrollTops = new WeakMap<EventTarget, number>();

export function showExits(root: Element): void {
  const noteScroll = ({ target }: Event): void => {
    if (target instanceof Element) scrollTops.set(target, target.scrollTop);
  };
  root.addEventListener('scroll', noteScroll, { capture: true, passive: true });

  new MutationObserver((changes) => {
    if (reducedMotion.peek() || document.hidden) return;
    for (const node of changes.flatMap(({ removedNodes }) => [...removedNodes])) {
      if (node.isConnected || !(node instanceof HTMLElement)) continue;
      const leaver = node.matches(LEAVERS) ? node : node.querySelector<HTMLElement>(LEAVERS);
      if (leaver) seeOff(leaver);
    }
  }).observe(root, { childList: true, subtree: true });
}

function seeOff(leaver: HTMLElement): void {
  leaver.inert = true;
  leaver.classList.add('leaving');
  document.body.append(leaver);
  for (const part of [leaver, ...leaver.querySelectorAll('[data-scrolls]')]) {
    const scrollTop = scrollTops.get(part);
    if (scrollTop) part.scrollTop = scrollTop;
  }
  void Promise.allSettled(leaver.getAnimations().map(({ finished }) => finished)).then(() => leaver.remove());
}
