// A browser's translator takes text nodes out of the page and puts in its own. Preact would go on writing to the
// ones taken out, so their text would freeze. Here each goes back, emptied, beside its translation. When the game
// next changes that element, the translation makes way for the new text, which the browser then translates afresh.
import { options } from 'preact';

interface Translation {
  /** The game's own nodes, with the text that each had. */
  readonly emptied: Map<Text, string>;
  readonly added: Set<Node>;
}

const translations = new WeakMap<Node, Translation>();

/** Keeps text that changes in place alive under translation, for as long as the page lives. */
export function guardTranslatedText(): void {
  const observer = new MutationObserver((records) => follow(records, keepOriginals));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });

  function follow(records: MutationRecord[], react: (records: MutationRecord[]) => void): void {
    // Only the game writes to an emptied node, and a signal does so outside a render.
    const rewritten = records.flatMap(({ target }) =>
      target instanceof Text && translationAround(target)?.emptied.delete(target) ? [target] : [],
    );
    for (const { parentNode } of rewritten) dropTranslation(parentNode);
    react(records);
    // Discards the records of the changes that were just made here.
    observer.takeRecords();
  }

  // The changes made during a render are the game's, and all others are the browser's.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      follow(observer.takeRecords(), keepOriginals);
      render();
      follow(observer.takeRecords(), (records) => {
        for (const { target } of records) dropTranslation(target);
      });
    });
}

const translationAround = ({ parentNode }: Node) => parentNode && translations.get(parentNode);

function keepOriginals(records: readonly MutationRecord[]): void {
  const removed = new Set(records.flatMap(({ removedNodes }) => [...removedNodes]));
  // Last first, so that the node which each stood before is back in place.
  for (const { target, removedNodes, nextSibling } of records.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || translations.get(target)?.added.has(node)) continue;
      const translation = translations.get(target) ?? { emptied: new Map(), added: new Set() };
      translations.set(target, translation);
      if (!translation.emptied.has(node)) translation.emptied.set(node, node.data);
      node.data = '';
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  for (const { target, addedNodes } of records) {
    const translation = translations.get(target);
    for (const node of addedNodes) {
      // "Show original" brings the game's own node back.
      if (node instanceof Text && translation?.emptied.has(node)) dropTranslation(target);
      else if (!removed.has(node)) translation?.added.add(node);
    }
  }
}

function dropTranslation(parent: Node | null): void {
  const translation = parent && translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const node of translation.added) node.parentNode?.removeChild(node);
  for (const [node, text] of translation.emptied) node.data = text;
}
