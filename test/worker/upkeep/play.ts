// A player's day as the service stores it, with about the variety that people bring.
import type { Random } from '../../../engine/core/random.ts';
import { mergeDays } from '../../../engine/park/day-record.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';

/** Seven in ten clear once. The others improve on it, and a few take help, use a second device or give up an extra try. */
export function playDay(random: Random, device: string) {
  const peak = 1 + random.below(3) + Number(random.chance(15));
  const ms = 30_000 + random.below(90_000) + (random.chance(30) ? random.below(300_000) : 0);
  const best = { stars: peak > 3 ? 2 : 3, peak, ms };
  const isImproved = random.chance(30);
  const tries = (random.chance(60) ? 1 : 1 + random.below(4)) + Number(isImproved);
  const record = mergeDays({
    begun: { [device]: tries, ...(random.chance(3) && { '0ff1ce': 1 }) },
    cleared: { ...(isImproved && { [ms - 10_000 - random.below(15_000)]: tries - 1 }), [ms]: tries },
    clockMs: ms + (random.chance(10) ? random.below(60_000) : 0),
    ...(random.chance(5) && { isHelped: true }),
  });
  const facts = { 'park.day': { best, streak: true }, 'park.tries': record, 'park.visit': [0, 0, 9, 9] };
  return { best, score: packScore(best), tries, firstTry: isImproved && tries === 2 ? 1 : null, facts };
}

/** A run of 24 moves, as long as a real one. */
function runOf(ms: number): string {
  const times = Array.from({ length: 24 }, (_, move) => Math.round((ms * (move + 1)) / 24));
  return JSON.stringify({ moves: times.map((at) => 'abcdefghijklmnopqrstuvwx'[at % 24]).join(' '), times });
}

/**
 * Stores a day's plays, from a JSON list of `[id, score, tries, firstTry, regular, run, facts]` in order of arrival, as a
 * score and a sync would. The real triggers count them.
 */
export function storingOf(
  day: number,
  date: string,
  revision: number,
  plays: readonly unknown[][],
): string[] {
  const list = `json_each('${JSON.stringify(plays)}')`;
  const stamped = ['park.day', 'park.tries', 'park.visit'].map(
    (kind) => `'${kind}', json_object('${date}', json_array(${revision}, value -> '$[6]."${kind}"'))`,
  );
  return [
    `insert into entries (player_id, day, score, tries, first_try, regular, run, arrival)
      select value ->> 0, ${day}, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, 40000000 + key from ${list}`,
    `insert into fact_pages select value ->> 0, '${date.slice(0, 7)}', ${revision}, json_object(${stamped}) from ${list} where true
      on conflict do update set revision = excluded.revision, facts = json_patch(facts, excluded.facts)`,
  ];
}

/** The best 300 keep their runs, and only they can be on the regulars' list. */
export function rowsOf(plays: readonly (ReturnType<typeof playDay> & { id: string; isRegular: boolean })[]) {
  const cutoff = (among) => among.map(({ score }) => score).sort((a, b) => a - b)[299] ?? Infinity;
  const [everyone, regulars] = [cutoff(plays), cutoff(plays.filter(({ isRegular }) => isRegular))];
  return plays.map(({ id, score, tries, firstTry, isRegular, best, facts }) => {
    const regular = isRegular && score <= regulars ? 1 : null;
    return [id, score, tries, firstTry, regular, regular || score <= everyone ? runOf(best.ms) : null, facts];
  });
}
