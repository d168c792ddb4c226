import type { Env } from '../runtime/env.ts';
import { causeOf } from '../runtime/log.ts';
import { DatabaseUnavailable } from './retry.ts';

type Caretaker = ReturnType<Env['CARETAKERS']['getByName']>;

/** Hands work that needs more CPU or more queries than a request has to a shard's Durable Object. */
export async function askCaretaker<Value>(
  { CARETAKERS, REGION }: Env,
  shard: number,
  ask: (caretaker: Caretaker) => Promise<Value>,
): Promise<Value> {
  try {
    return await ask(CARETAKERS.getByName(String(shard), { locationHint: REGION }));
  } catch (error) {
    throw new DatabaseUnavailable(causeOf(error));
  }
}
