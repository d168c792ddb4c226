// The routes of Workers and KV. What is uploaded can be run, so a test sees what a deployment really serves.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { Miniflare } from 'miniflare';
import { ok, paged, Refused } from './answers.ts';

const FREE_PLAN_BYTES = 3 * 1024 * 1024;
const MODULE_TYPES = {
  'application/javascript+module': 'ESModule',
  'application/octet-stream': 'Data',
  'text/plain': 'Text',
};

export function mockWorkers(cloud) {
  const assets = new Map<string, Buffer>();
  let manifest = {};
  let version: object;

  function live() {
    if (!cloud.worker) throw new Refused(10007, 'This Worker does not exist on your account.', 404);
    return cloud.worker;
  }

  async function readUpload(form: FormData) {
    if (!cloud.subdomain)
      throw new Refused(10063, 'You need a workers.dev subdomain in order to proceed.', 403);
    const metadata = JSON.parse(await new Blob([form.get('metadata')]).text());
    const modules = [];
    for (const [name, file] of form) {
      if (name !== 'metadata')
        modules.push({
          name,
          type: MODULE_TYPES[file.type],
          contents: Buffer.from(await file.arrayBuffer()),
        });
    }
    if (gzipSync(Buffer.concat(modules.map(({ contents }) => contents))).length > FREE_PLAN_BYTES)
      throw new Refused(10027, 'Your Worker exceeded the size limit of 3 MiB.');

    const { migrations, bindings } = metadata;
    if (migrations && migrations.old_tag !== cloud.worker?.migration_tag)
      throw new Refused(10079, 'Actor migration tag precondition failed', 412);
    const classes = [...(cloud.worker?.classes ?? [])];
    for (const name of migrations?.steps.flatMap((step) => step.new_sqlite_classes) ?? []) {
      if (classes.includes(name)) throw new Refused(10074, `The class ${name} already has Durable Objects`);
      classes.push(name);
    }
    for (const { type, name, id, namespace_id, class_name } of bindings) {
      if (type === 'd1' && !cloud.databases.some(({ uuid }) => uuid === id))
        throw new Refused(10181, `D1 binding '${name}' references a database which was not found`);
      if (type === 'kv_namespace' && !cloud.namespaces.some((each) => each.id === namespace_id))
        throw new Refused(10041, `KV namespace '${namespace_id}' not found`);
      if (type === 'durable_object_namespace' && !classes.includes(class_name))
        throw new Refused(10061, `The class '${class_name}' is not configured to implement Durable Objects`);
    }
    const files = Object.fromEntries(
      Object.entries(manifest).map(([path, { hash }]) => [path, assets.get(hash)]),
    );
    const migration_tag = migrations?.new_tag ?? cloud.worker?.migration_tag;
    return { ...metadata, modules, files, classes, migration_tag, last_deployed_from: 'wrangler' };
  }

  const script = new Hono()
    .get('/settings', (c) => ok(c, { bindings: live().bindings }))
    .get('/secrets', (c) => ok(c, live() && []))
    .get('/deployments', (c) => ok(c, { deployments: live() && [] }))
    .post('/assets-upload-session', async (c) => {
      ({ manifest } = await c.req.json());
      const missing = [...new Set(Object.values(manifest).map(({ hash }) => hash))].filter(
        (hash) => !assets.has(hash),
      );
      return ok(c, { jwt: cloud.token, buckets: missing.length > 0 ? [missing] : [] });
    })
    .put('/', async (c) => {
      cloud.worker = await readUpload(await c.req.formData());
      return ok(c, { id: c.req.param('name'), deployment_id: randomUUID() });
    })
    .post('/versions', async (c) => {
      version = await readUpload(await c.req.formData());
      return ok(c, { id: randomUUID(), resources: { script: { etag: 'etag' } } });
    })
    .post('/deployments', (c) => {
      cloud.worker = version;
      return ok(c, { id: randomUUID() });
    })
    .patch('/script-settings', (c) => ok(c, {}))
    .on(['GET', 'POST'], '/subdomain', (c) => ok(c, { enabled: true, previews_enabled: false }))
    .put('/schedules', async (c) => {
      live().schedules = await c.req.json();
      return ok(c, { schedules: live().schedules });
    });

  return new Hono()
    .basePath('/client/v4/accounts/:account')
    .route('/workers/scripts/:name', script)
    .get('/workers/scripts', (c) =>
      ok(c, cloud.worker ? [{ id: 'bustle-park', migration_tag: cloud.worker.migration_tag }] : []),
    )
    .get('/workers/services/:name', (c) => {
      const { last_deployed_from, migration_tag } = live();
      return ok(c, { default_environment: { script: { tag: 'tag', last_deployed_from, migration_tag } } });
    })
    .post('/workers/assets/upload', async (c) => {
      for (const [hash, file] of await c.req.formData())
        assets.set(hash, Buffer.from(await file.text(), 'base64'));
      return ok(c, { jwt: cloud.token });
    })
    .get('/workers/subdomain', (c) => {
      if (!cloud.subdomain) throw new Refused(10007, 'This account has no workers.dev subdomain.', 404);
      return ok(c, { subdomain: cloud.subdomain });
    })
    .put('/workers/subdomain', async (c) => {
      const { subdomain } = await c.req.json();
      if (subdomain === 'taken') throw new Refused(10031, 'Subdomain is unavailable', 409);
      cloud.subdomain = subdomain;
      return ok(c, { subdomain });
    })
    .get('/workers/domains', (c) =>
      ok(
        c,
        cloud.domains.filter(({ hostname }) => hostname === c.req.query('hostname')),
      ),
    )
    .put('/workers/domains', async (c) => {
      const domain = await c.req.json();
      live();
      if (cloud.dnsRecords.includes(domain.hostname))
        throw new Refused(
          100117,
          `Hostname '${domain.hostname}' already has externally managed DNS records`,
          409,
        );
      cloud.domains.push(domain);
      return ok(c, domain);
    })
    .get('/storage/kv/namespaces', (c) => paged(c, cloud.namespaces))
    .post('/storage/kv/namespaces', async (c) => {
      const namespace = { title: (await c.req.json()).title, id: randomUUID().replaceAll('-', '') };
      if (cloud.namespaces.some(({ title }) => title === namespace.title))
        throw new Refused(10014, 'a namespace with this account ID and title already exists');
      cloud.namespaces.push(namespace);
      return ok(c, namespace);
    });
}

/** Runs an uploaded Worker on loopback, from nothing but the upload and the account's databases. */
export function runWorker(worker, folder: string, d1Persist: string): Miniflare {
  const { _headers, _redirects, ...assetConfig } = worker.assets.config;
  for (const [path, contents] of Object.entries({ ...worker.files, _headers, _redirects })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  const bound = (type: string, read) =>
    Object.fromEntries(
      worker.bindings.filter((each) => each.type === type).map((each) => [each.name, read(each)]),
    );
  return new Miniflare({
    name: 'uploaded',
    host: '127.0.0.1',
    cf: false,
    handleStructuredLogs: () => {},
    compatibilityDate: worker.compatibility_date,
    compatibilityFlags: worker.compatibility_flags,
    modulesRoot: '/',
    modules: worker.modules.map(({ name, type, contents }) => ({ type, path: join('/', name), contents })),
    bindings: bound('plain_text', ({ text }) => text),
    d1Persist,
    d1Databases: bound('d1', ({ id }) => id),
    kvNamespaces: bound('kv_namespace', ({ namespace_id }) => namespace_id),
    durableObjects: bound('durable_object_namespace', (each) => ({
      className: each.class_name,
      useSQLite: true,
    })),
    ratelimits: bound('ratelimit', ({ simple }) => ({ simple })),
    assets: {
      workerName: 'uploaded',
      directory: folder,
      binding: Object.keys(bound('assets', String))[0],
      routerConfig: { has_user_worker: true },
      assetConfig,
    },
  });
}
