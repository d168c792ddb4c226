import { AsyncLocalStorage } from 'node:async_hooks';

type Level = 'info' | 'warn' | 'error';

/** Nothing about a person may go here: no name, player id, token, address or raw path. */
interface Fields {
  readonly date?: string;
  readonly route?: string;
  readonly status?: number;
  readonly code?: string;
  readonly shard?: number;
  readonly attempt?: number;
  readonly cause?: string;
}

/** An invitation's link must hold it, or a chat app could show no preview. The API takes the other two by address as well. */
const SECRET_IN_ADDRESS = /\/club\/|\/invitations\/|[?&]key=/i;

const isSilenced = new AsyncLocalStorage<true>();

/** The platform may file a request's address with each of its lines, so a request whose address holds a secret logs none. */
export function withLogFor<Answer>({ url }: Request, work: () => Answer): Answer {
  return SECRET_IN_ADDRESS.test(url) ? isSilenced.run(true, work) : work();
}

/** One line of JSON, whose fields Workers Logs indexes. */
export function log(level: Level, event: string, fields: Fields = {}): void {
  if (!isSilenced.getStore()) console[level](JSON.stringify({ level, event, ...fields }));
}

/** The innermost cause only: drizzle's wrapper quotes a query's parameters, which may be a player's name. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined ? error.message : causeOf(error.cause);
}

/** For work whose failure must not fail the request, such as a cache's. It is logged and gives `undefined`. */
export async function tolerate<Value>(event: string, work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    log('warn', event, { cause: causeOf(error) });
    return undefined;
  }
}
