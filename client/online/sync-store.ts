import { type FactKind, listFacts, valuesOf } from '../../engine/site/facts.ts';
import type { Store } from '../platform/store.ts';
import { today } from './clock.ts';
import { keepInSync } from './sync.ts';

/** Syncs a store that holds one kind of fact, by key. */
export function syncStore<Value>(kind: FactKind<Value>, store: Store<Readonly<Record<string, Value>>>): void {
  keepInSync({
    read: () => listFacts(kind, store.value).filter(({ key }) => kind.hasKey(key, today())),
    takeIn: (facts) =>
      store.update((own) => {
        const merged = { ...own };
        for (const [key, value] of Object.entries(valuesOf(kind, facts, today())))
          merged[key] = kind.merge(own[key] ?? value, value);
        return merged;
      }),
  });
}
