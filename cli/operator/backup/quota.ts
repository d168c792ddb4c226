import { FREE_PLAN } from '../../../worker/db/room.ts';
import { counted } from '../../output.ts';
import type { Account } from '../../remote/account.ts';
import type { Copy } from '../../remote/shards.ts';
import { onEveryShard } from '../../shards/shard.ts';
import type { RestoreOptions } from './restore.ts';

/** An import this small makes no difference to a day, so the day's figures are not fetched. */
const NEGLIGIBLE_ROWS = FREE_PLAN.rowsWritten / 100;

/** Cloudflare does not tell wrangler's login which plan an account has, so the owner is asked. */
export async function askAboutQuota(
  account: Account,
  copies: readonly Copy[],
  rows: number,
  { say, ask }: RestoreOptions,
): Promise<void> {
  if (rows <= NEGLIGIBLE_ROWS) return;
  const metrics = await onEveryShard(copies, ({ database }) => database.metrics().catch(() => undefined));
  const used = metrics.reduce((sum, each) => sum + (each?.rowsWritten ?? 0), 0);
  const isKnown = metrics.every((each) => each?.rowsWritten !== undefined);
  say(
    `This writes up to ${counted(rows, 'row')}, and the game wrote ${isKnown ? '' : 'at least '}${counted(used, 'row')} in the last 24 hours.`,
  );
  if (isKnown && rows + used <= FREE_PLAN.rowsWritten) return;
  const victim = (await account.liveWorker()) ? 'the live game' : 'the import';
  say(
    `The free plan allows ${counted(FREE_PLAN.rowsWritten, 'row')} a day, and then refuses every query. On it, this ${isKnown ? 'would' : 'may'} stop ${victim} until 09:00 in Korea (00:00 UTC). Spread it over days with --most-rows, or use the paid plan, which has no such limit.`,
  );
  await ask('Import it all now?');
}
