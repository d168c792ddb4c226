import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createOrm } from '../../cli/shards/orm.ts';
import type { TestServer } from '../support/server.ts';

/** A running server's shards as the operator's code takes them. `afterQuery` lets a test act between its queries. */
export function shardsOf(server: TestServer, length = 1, afterQuery = async () => {}) {
  return Array.from({ length }, (_, shard) => ({
    db: createOrm(async (statements) => {
      const answers = await server.batch(shard, statements);
      await afterQuery();
      return answers.map(({ results }) => results);
    }),
  }));
}

/** Runs the built `bustle-park operator` with no terminal, as a script would. A failure's error has `code` and `stderr`. */
export async function runOperator(args: readonly string[], typed = ''): Promise<string> {
  const running = promisify(execFile)(process.execPath, ['dist/cli/main.js', 'operator', ...args]);
  running.child.stdin.end(typed);
  return (await running).stdout;
}
