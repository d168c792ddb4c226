// Who goes up and who goes down in a league. Its points and its table are in standings.ts.

export const LEAGUE_SIZE = 30;
/** Tiers are numbered from 1, the lowest, where everyone starts. */
export const TOP_TIER = 5;
export const DAYS_TO_GO_UP = 3;

/** In tiers. */
export type TierChange = -1 | 0 | 1;

interface Table {
  readonly tier: number;
  readonly size: number;
}

/**
 * How many places go up and down. A fifth is rounded in the players' favour, so even a league of one has something to
 * win, and in a league of four nobody goes down.
 */
export function zonesOf({ tier, size }: Table): { readonly up: number; readonly down: number } {
  return { up: tier < TOP_TIER ? Math.ceil(size / 5) : 0, down: tier > 1 ? Math.floor(size / 5) : 0 };
}

/** A dead heat shares the better rank, so all who are level across a line get its better side. */
export function zoneOf(rank: number, table: Table): 'up' | 'down' | undefined {
  const { up, down } = zonesOf(table);
  if (rank <= up) return 'up';
  return rank > table.size - down ? 'down' : undefined;
}

/** A place that its holder has played too few days for is not passed on. */
export function tierChangeOf(rank: number, daysPlayed: number, table: Table): TierChange {
  const zone = zoneOf(rank, table);
  if (zone === 'down') return -1;
  return zone === 'up' && daysPlayed >= DAYS_TO_GO_UP ? 1 : 0;
}
