import { JOURNAL_PREFIX, type JournalPage, readJournalKey } from '../../worker/players/journal-pages.ts';
import { SetupError } from '../errors.ts';
import type { Journal } from '../shards/journal.ts';
import type { Orm } from '../shards/orm.ts';
import { inChunks } from '../shards/shard.ts';
import type { Account } from './account.ts';
import { listCopies } from './shards.ts';

/** The most that KV reads at once. */
const KEYS_A_CALL = 100;
/** KV refuses a key that would expire within a minute. */
const SHORTEST_LIFE_MS = 120_000;

/** A deployment's journal: a key of its KV namespace for each page. */
export class KvJournal implements Journal {
  readonly place: string;

  constructor(private readonly account: Account) {
    this.place = `the KV namespace ${account.namespaceName}`;
  }

  async keys(): Promise<string[]> {
    const id = await this.account.findNamespace();
    if (!id) return [];
    const path = `/accounts/${await this.account.id()}/storage/kv/namespaces/${id}/keys`;
    const keys = await this.account.api.listByCursor<{ name: string }>(path, { prefix: JOURNAL_PREFIX });
    return keys.map(({ name }) => name);
  }

  async read(keys: readonly string[]): Promise<JournalPage[]> {
    const pages: JournalPage[] = [];
    const path = `/storage/kv/namespaces/${await this.account.findNamespace()}/bulk/get`;
    for (const some of inChunks(keys, KEYS_A_CALL)) {
      const { values } = await this.account.call<{ values: Record<string, string | null> }>('POST', path, {
        keys: some,
      });
      pages.push(...some.map((key) => ({ key, text: values[key] ?? '' })));
    }
    return pages;
  }

  async write(pages: readonly JournalPage[]): Promise<void> {
    const { account } = this;
    const id = (await account.findNamespace()) ?? (await account.createNamespace());
    const pairs = pages.map(({ key, text }) => {
      const lifeMs = Math.max(SHORTEST_LIFE_MS, readJournalKey(key).expiresAtMs - Date.now());
      return { key, value: text, expiration_ttl: Math.floor(lifeMs / 1000) };
    });
    for (const some of inChunks(pairs, KEYS_A_CALL)) {
      const path = `/storage/kv/namespaces/${id}/bulk`;
      const outcome = await account.call<{ unsuccessful_keys?: string[] } | null>('PUT', path, some);
      if (outcome?.unsuccessful_keys?.length) throw new SetupError('KV did not take all of the journal.');
    }
  }

  async askFeeders<Value>(shard: number, ask: (db: Orm) => Promise<Value>): Promise<Value[]> {
    const copies = (await listCopies(this.account)).filter((copy) => copy.shard === shard);
    const answers = await Promise.allSettled(copies.map(({ database }) => ask(database.db)));
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
  }
}
