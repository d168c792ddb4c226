// How long the shards' room will last, and which of the free plan's quotas is nearest. The Worker and the command both say it.
import { FREE_PLAN, type Plan, ROOM } from '../db/room.ts';

/** As `npm run bench visits` measures a player's day, with its batches of counts. */
export const A_PLAYER = { requests: 4.77, rowsRead: 353, rowsWritten: 6.44 };

/** Advice is given this early. */
const WARNING = { daysLeft: 90, share: 0.8 };

/** What the last round of upkeep found in a shard. */
export interface ShardState {
  plan: Plan;
  capacityBytes: number;
  /** Of the last days, oldest first. */
  sizes: (readonly [day: number, bytes: number])[];
  /** On the last day that closed. */
  ranked: number;
  /** The whole Worker's, on the busier of today and yesterday. Only the first shard knows, and only on the free plan. */
  requests: number;
}

export interface Outlook {
  /** Until the first shard fills, at its last month's growth. Null while none is growing. */
  readonly daysOfRoom: number | null;
  /** The shards that take no scores or progress. */
  readonly full: readonly number[];
  /** Only the free plan has quotas. The share is an estimate. */
  readonly nearestQuota?: { readonly name: string; readonly share: number };
  /** What the operator should do, if anything. */
  readonly advice?: string;
}

/** A shard's rows of `upkeep` and `full_mark`. */
export interface UpkeepRow {
  readonly state: string | null;
  readonly isFull: 0 | 1;
}

/** Takes a row for each shard that answered. There is no outlook before the cron's first run. */
export function outlookOf(rows: readonly (UpkeepRow | undefined)[]): Outlook | undefined {
  const states = rows.flatMap((row): ShardState[] => (row?.state ? [JSON.parse(row.state)] : []));
  const full = rows.flatMap((row, shard) => (row?.isFull ? [shard] : []));
  if (states.length + full.length === 0) return undefined;

  const days = full.length > 0 ? 0 : Math.min(...states.map(daysOfRoomIn));
  const plan = states.find((state) => state.plan !== 'free')?.plan ?? 'free';
  const nearestQuota = plan === 'free' ? nearestQuotaOf(states) : undefined;
  const hasEmptier = states.some((state) => bytesOf(state) < ROOM.folding * state.capacityBytes);
  const advice =
    nearestQuota && nearestQuota.share >= WARNING.share
      ? PAY
      : days < WARNING.daysLeft
        ? adviceOnRoom(plan, rows.length, hasEmptier && rows.length > 1)
        : undefined;
  return { daysOfRoom: Number.isFinite(days) ? days : null, full, nearestQuota, advice };
}

const PAY = 'Change the account to Workers Paid, then run "bustle-park deploy --plan paid".';

/** Players never move, so a new shard helps only by taking the newcomers. */
function adviceOnRoom(plan: Plan, shards: number, isSpared: boolean): string {
  if (plan === 'free' && (isSpared || shards + 1 >= FREE_PLAN.databases)) return PAY;
  if (isSpared) return 'Newcomers already go elsewhere. Free room with "bustle-park operator sweep".';
  return `Add a shard: "bustle-park ${plan === 'local' ? 'serve' : 'deploy'} --shards ${shards + 1}".`;
}

const bytesOf = ({ sizes }: ShardState): number => sizes.at(-1)?.[1] ?? 0;

function daysOfRoomIn(state: ShardState): number {
  const [[firstDay, firstBytes] = [0, 0], [lastDay] = [0]] = [state.sizes[0], state.sizes.at(-1)];
  const grown = bytesOf(state) - firstBytes;
  if (grown <= 0) return Number.POSITIVE_INFINITY;
  return Math.max(0, Math.floor(((state.capacityBytes - bytesOf(state)) / grown) * (lastDay - firstDay)));
}

function nearestQuotaOf(states: readonly ShardState[]) {
  const total = (field: 'ranked' | 'requests'): number =>
    states.reduce((sum, state) => sum + state[field], 0);
  const players = total('ranked');
  const shares = [
    ['requests a day', (total('requests') || players * A_PLAYER.requests) / FREE_PLAN.requests],
    ['rows written a day', (players * A_PLAYER.rowsWritten) / FREE_PLAN.rowsWritten],
    ['rows read a day', (players * A_PLAYER.rowsRead) / FREE_PLAN.rowsRead],
  ] as const;
  const [name, share] = shares.reduce((a, b) => (b[1] > a[1] ? b : a));
  return { name, share: Math.round(100 * share) / 100 };
}

/** For `doctor` and the operator's figures. */
export function describeOutlook({ daysOfRoom, full, nearestQuota, advice }: Outlook): string {
  const room =
    daysOfRoom === null ? 'No shard is growing.' : `Days of room left: ${daysOfRoom.toLocaleString('en')}.`;
  return [
    full.length > 0 ? `These shards are full: ${full.join(', ')}.` : room,
    nearestQuota && `The nearest quota is ${nearestQuota.name}, at ${Math.round(100 * nearestQuota.share)}%.`,
    advice ?? 'There is nothing to do.',
  ]
    .filter(Boolean)
    .join(' ');
}
