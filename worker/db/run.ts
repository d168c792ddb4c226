import type { SQL } from 'drizzle-orm';

/**
 * Runs statements whole or not at all, and answers with the last one's rows as lists of values. Work that the Worker and
 * the command line share takes one of these. It may run twice, so its statements must be idempotent.
 */
export type Run = <Row extends unknown[]>(...statements: SQL[]) => Promise<Row[]>;
