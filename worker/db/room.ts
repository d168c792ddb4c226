// How much a shard holds, and what is done as it fills.

/** Says how much a shard holds, and whether there are daily quotas. */
export type Plan = 'free' | 'paid' | 'local';

export const FREE_PLAN = {
  requests: 100_000,
  rowsRead: 5_000_000,
  rowsWritten: 100_000,
  databases: 10,
  megabytes: 500,
};

const PAID_MEGABYTES = 10_000;

/**
 * Past these shares of its capacity a shard folds its oldest days, takes no newcomers if another can, lays its reserve, and
 * folds even with no rows to spare.
 */
export const ROOM = { folding: 0.5, newcomers: 0.6, reserve: 0.6, urgent: 0.8 };

/** A database that has outgrown the free plan shows that the account pays, whatever it was deployed with. */
export function capacityOf({ PLAN, SHARD_MB }: { PLAN: Plan; SHARD_MB: string }, bytes: number) {
  const plan = PLAN === 'free' && bytes > FREE_PLAN.megabytes * 2 ** 20 ? 'paid' : PLAN;
  const megabytes = Number(SHARD_MB) || (plan === 'free' ? FREE_PLAN.megabytes : PAID_MEGABYTES);
  return { plan, capacityBytes: megabytes * 1e6 };
}
