// D1's routes, over real databases in workerd.
import { createHash, randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { Miniflare } from 'miniflare';
import { unstable_splitSqlQuery as splitSql } from 'wrangler';
import { ok, paged, Refused } from './answers.ts';

const LONGEST_STATEMENT_BYTES = 100_000;
/** workerd is told of its databases as it starts, so this many can be created in one account. */
const IDS = 48;
const TRIGGER = /create\s+trigger/i;
const TRANSACTION = /^\s*(begin(\s+transaction)?\s*;|savepoint\b)/im;

const WORKER = `export default {
  async fetch(request, env) {
    const { uuid, statements, options } = await request.json();
    const db = env[uuid];
    const work = statements
      ? db.batch(statements.map((statement) => db.prepare(statement)))
      : db.prepare('PRAGMA miniflare_d1_export(?,?,?);').bind(!!options.no_schema, !!options.no_data, ...(options.tables ?? [])).raw();
    return work.then((answer) => Response.json(answer), ({ message }) => new Response(message, { status: 400 }));
  },
};`;

export function mockD1(cloud, d1Persist: string) {
  const unused = Array.from({ length: IDS }, () => randomUUID());
  const d1Databases = [...unused];
  /** What was uploaded or exported, by its name in the store that signed addresses lead to. */
  const files = new Map<string, Buffer>();
  let runtime: Miniflare;

  function find(uuid: string) {
    const database = cloud.databases.find((each) => each.uuid === uuid);
    if (!database) throw new Refused(7404, `The database ${uuid} could not be found`, 404);
    return database;
  }

  async function ask(body: object) {
    runtime ??= new Miniflare({ modules: true, script: WORKER, cf: false, d1Persist, d1Databases });
    const response = await runtime.dispatchFetch('http://localhost', {
      method: 'POST',
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Refused(7500, (await response.text()).replace('D1_ERROR: ', ''));
    return response.json();
  }

  async function run(uuid: string, sql: string) {
    const database = find(uuid);
    const statements = splitSql(sql);
    if (TRANSACTION.test(sql)) throw new Refused(7500, 'D1 takes no BEGIN TRANSACTION or SAVEPOINT');
    if (statements.some((statement) => Buffer.byteLength(statement) > LONGEST_STATEMENT_BYTES))
      throw new Refused(7500, 'statement too long: SQLITE_TOOBIG');
    const written = cloud.databases.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0);
    if (written > cloud.rowsWrittenADay) throw new Refused(7500, "Exceeded the day's limit of rows written");
    const answers = await ask({ uuid, statements });
    for (const { meta } of answers) {
      database.rowsRead += meta.rows_read;
      database.rowsWritten += meta.rows_written;
      database.file_size = meta.size_after;
    }
    return answers;
  }

  async function ingest(uuid: string, filename: string) {
    const file = files.get(filename);
    if (file.length > cloud.largestImportBytes) throw new Refused(7500, 'The file is too large to import');
    if (/create\s+trigger[^;]*\r\n/i.test(String(file))) throw new Refused(7500, 'incomplete input');
    const { length } = await run(uuid, String(file));
    const meta = { duration: 1, rows_read: 0, rows_written: 0, size_after: find(uuid).file_size };
    return { status: 'complete', result: { num_queries: length, final_bookmark: 'end', meta } };
  }

  const inAccount = new Hono()
    .get('/', (c) => paged(c, cloud.databases))
    .post('/', async (c) => {
      const { name, primary_location_hint: region = 'enam' } = await c.req.json();
      if (cloud.databases.some((each) => each.name === name))
        throw new Refused(7502, `A database with the name ${name} already exists`);
      if (cloud.databases.length >= cloud.mostDatabases)
        throw new Refused(7406, `System limit reached: databases per account (${cloud.mostDatabases})`);
      const usage = { file_size: 0, rowsRead: 0, rowsWritten: 0 };
      const database = { name, uuid: unused.pop(), running_in_region: region.toUpperCase(), ...usage };
      cloud.databases.push(database);
      return ok(c, database);
    })
    .get('/:uuid', (c) => ok(c, { ...find(c.req.param('uuid')), version: 'production' }))
    .delete('/:uuid', (c) => {
      cloud.databases.splice(cloud.databases.indexOf(find(c.req.param('uuid'))), 1);
      return ok(c, null);
    })
    .post('/:uuid/query', async (c) => {
      const { sql } = await c.req.json();
      // This route splits SQL by itself, and is reported to cut a trigger in two.
      if (TRIGGER.test(sql)) throw new Refused(7500, 'incomplete input: SQLITE_ERROR');
      return ok(c, await run(c.req.param('uuid'), sql));
    })
    .post('/:uuid/import', async (c) => {
      const { action, etag, filename } = await c.req.json();
      const { uuid } = find(c.req.param('uuid'));
      const upload_url = new URL(`/files/${etag}.sql`, c.req.url).href;
      if (action === 'init') return ok(c, { success: true, filename: `${etag}.sql`, upload_url });
      const outcome = await ingest(uuid, filename).catch(({ message }) => ({
        status: 'error',
        errors: [message],
      }));
      if (cloud.losesAnswer) {
        cloud.losesAnswer = false;
        throw new Refused(7001, 'The answer was lost', 502);
      }
      return ok(c, { success: true, messages: [], ...outcome });
    })
    .post('/:uuid/export', async (c) => {
      const { uuid } = find(c.req.param('uuid'));
      const { current_bookmark: filename, dump_options: options = {} } = await c.req.json();
      const answer = { success: true, messages: [], at_bookmark: filename ?? `${randomUUID()}.sql` };
      if (filename) {
        const signed_url = new URL(`/files/${filename}`, c.req.url).href;
        return ok(c, { ...answer, status: 'complete', result: { filename, signed_url } });
      }
      const [lines = []] = await ask({ uuid, options });
      files.set(answer.at_bookmark, Buffer.from(`${lines.join('\n')}\n`));
      return ok(c, { ...answer, status: 'active' });
    });

  const routes = new Hono()
    .route('/client/v4/accounts/:account/d1/database', inAccount)
    .post('/client/v4/graphql', async (c) => {
      const { rowsRead, rowsWritten } = find((await c.req.json()).variables.filter.AND[0].databaseId);
      const d1AnalyticsAdaptiveGroups = [{ sum: { rowsRead, rowsWritten } }];
      return c.json({ data: { viewer: { accounts: [{ d1AnalyticsAdaptiveGroups }] } } });
    })
    .get('/files/:name', (c) => c.body(files.get(c.req.param('name'))))
    .put('/files/:name', async (c) => {
      const file = Buffer.from(await c.req.arrayBuffer());
      files.set(c.req.param('name'), file);
      return c.body(null, 200, { ETag: `"${createHash('md5').update(file).digest('hex')}"` });
    });

  return { routes, run, close: () => runtime?.dispose() };
}
