import { CAT_STARS } from '../../engine/cat/facts.ts';
import { LEVEL_BESTS, RUNG_BESTS } from '../../engine/chunkey/facts.ts';
import { DODGE_BEST } from '../../engine/dodge/facts.ts';
import { quote } from '../../engine/level-files/finding.ts';
import { DAY_RECORD } from '../../engine/park/day-record.ts';
import { ENDLESS_KINDS } from '../../engine/park/endless/facts.ts';
import { PROGRESS_KINDS } from '../../engine/park/facts.ts';
import { PRISM_STARS } from '../../engine/prism/facts.ts';
import { type Fact, type FactKind, type Facts, MOST_FACTS_A_SYNC } from '../../engine/site/facts.ts';
import { ApiError } from '../http/errors.ts';

/** Every kind of fact that an account keeps. A game adds its own here. */
const KINDS: readonly FactKind[] = [
  ...PROGRESS_KINDS,
  DAY_RECORD,
  ...ENDLESS_KINDS,
  PRISM_STARS,
  CAT_STARS,
  DODGE_BEST,
  LEVEL_BESTS,
  RUNG_BESTS,
];

const BY_NAME = new Map(KINDS.map((kind) => [kind.name, kind]));

/** A key that cannot exist, such as a date still to come, is dropped: a wrong clock must not stop a device's sync. */
export function parseFacts(facts: Facts, today: string): Fact[] {
  const sent = Object.entries(facts).flatMap(([name, values]) =>
    Object.entries(values).map(([key, value]) => ({ name, key, value })),
  );
  if (sent.length > MOST_FACTS_A_SYNC) {
    throw new ApiError('too-large', `A sync carries at most ${MOST_FACTS_A_SYNC} facts, not ${sent.length}.`);
  }
  return sent.flatMap(({ name, key, value }) => {
    const kind = BY_NAME.get(name);
    if (!kind) throw new ApiError('malformed', `There is no kind of fact called ${quote(name)}.`);
    const parsed = kind.value.safeParse(value);
    if (!parsed.success) throw new ApiError('malformed', `The ${name} fact ${quote(key)} is not valid.`);
    return kind.hasKey(key, today) ? [{ kind, key, value: parsed.data }] : [];
  });
}
