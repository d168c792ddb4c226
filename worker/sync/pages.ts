// A player's facts as they are stored: in pages, each fact with the revision that last changed it.
import { type Fact, type Facts, isNews } from '../../engine/site/facts.ts';

type Stamped = readonly [revision: number, value: unknown];

export interface Page {
  readonly name: string;
  readonly revision: number;
  readonly facts: Readonly<Record<string, Readonly<Record<string, Stamped>>>>;
}

/** The pages to which the facts add something, as they then are. */
export function changedPages(pages: readonly Page[], added: readonly Fact[], revision: number): Page[] {
  const stored = new Map(pages.map((page) => [page.name, page]));
  const changed = new Map<string, Page>();
  for (const fact of added) {
    const { kind, key, value } = fact;
    const name = kind.pageOf(key);
    const { facts = {} } = changed.get(name) ?? stored.get(name) ?? {};
    const before = facts[kind.name] ?? {};
    const known = Object.hasOwn(before, key) ? before[key]?.[1] : undefined;
    if (!isNews(fact, known)) continue;

    const values: Record<string, Stamped> = {
      ...before,
      [key]: [revision, kind.merge(known ?? value, value)],
    };
    if (kind.mostKeys)
      for (const old of Object.keys(values).sort().slice(0, -kind.mostKeys)) delete values[old];
    if (Object.hasOwn(values, key))
      changed.set(name, { name, revision, facts: { ...facts, [kind.name]: values } });
  }
  return [...changed.values()];
}

/** The facts that changed after a revision. */
export function factsSince(pages: readonly Page[], since: number): Facts {
  const facts: Record<string, Record<string, unknown>> = {};
  for (const page of pages) {
    for (const [kind, stamped] of Object.entries(page.facts)) {
      for (const [key, [revision, value]] of Object.entries(stamped)) {
        if (revision <= since) continue;
        facts[kind] ??= {};
        facts[kind][key] = value;
      }
    }
  }
  return facts;
}

export function hasFactOf({ facts }: Page, revision: number): boolean {
  return Object.values(facts).some((stamped) => Object.values(stamped).some(([each]) => each === revision));
}
