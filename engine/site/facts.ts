// What games sync is facts that only grow, so any two copies merge without a conflict.
import type * as z from 'zod/mini';

/** One sort of fact, such as the best result of each level. Its name, keys and pages are stored, and never change. */
export interface FactKind<Value = unknown> {
  /** The game's name, a dot and a word: `park.level`. */
  readonly name: string;
  readonly value: z.ZodMiniType<Value>;
  /** Whether there can be a fact under this key by `today`. It bounds what a player can store. */
  hasKey(key: string, today: string): boolean;
  /** Must give the same in any order and however often, with its fields in one order. */
  merge(a: Value, b: Value): Value;
  /** The stored row that holds a key. A row must stay under 20 KB, and facts that change together should share one. */
  pageOf(key: string): string;
  /** For keys that `hasKey` cannot bound: how many a page keeps, which are those that sort last. */
  readonly mostKeys?: number;
}

/** Values by their kind's name, and then by key. */
export type Facts = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

export interface Fact<Value = unknown> {
  readonly kind: FactKind<Value>;
  readonly key: string;
  readonly value: Value;
}

/** The most that one request may carry, which keeps its cost the same for any history. */
export const MOST_FACTS_A_SYNC = 200;

export function listFacts<Value>(kind: FactKind<Value>, values: Readonly<Record<string, Value>>): Fact[] {
  return Object.entries(values).map(([key, value]) => ({ kind, key, value }));
}

export function groupFacts(list: readonly Fact[]): Facts {
  const facts: Record<string, Record<string, unknown>> = {};
  for (const { kind, key, value } of list) {
    const values = facts[kind.name] ?? {};
    values[key] = value;
    facts[kind.name] = values;
  }
  return facts;
}

/** The values of one kind, by key. Any that this release cannot read are left out. */
export function valuesOf<Value>(kind: FactKind<Value>, facts: Facts, today: string): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(facts[kind.name] ?? {}).flatMap(([key, value]) => {
      const parsed = kind.value.safeParse(value);
      return parsed.success && kind.hasKey(key, today) ? [[key, parsed.data]] : [];
    }),
  );
}

/** Whether a fact adds anything to the value that is known for its key. */
export function isNews({ kind, value }: Fact, known: unknown): boolean {
  if (known === undefined) return true;
  return JSON.stringify(kind.merge(known, value)) !== JSON.stringify(kind.merge(known, known));
}
