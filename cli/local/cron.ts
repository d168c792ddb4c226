// The Worker's cron on this machine. Miniflare keeps no schedule, and its own trigger fails for a Worker with static files.
import { randomUUID } from 'node:crypto';
import { Cron } from 'croner';
import type { WorkerConfig } from '../package/config.ts';
import type { Runtime } from './server.ts';

/** Any program on this machine can reach workerd's port, so the request that starts a run must show this. */
const KEY = randomUUID();

/** The Worker's entry, with one request added that runs its scheduled handler. */
export function entryWithCron({ durable_objects }: WorkerConfig): string {
  return `import { createWorker } from './app.js';
    export { ${durable_objects.bindings.map(({ class_name }) => class_name).join()} } from './app.js';
    const worker = createWorker(() => Date.now());
    export default {
      async fetch(request, env, context) {
        if (request.headers.get('Cron-Key') !== '${KEY}') return worker.fetch(request, env, context);
        await worker.scheduled(await request.json(), env, context);
        return new Response();
      },
    };`;
}

/** `runtime` must be running `entryWithCron`. The schedule lasts until the process ends. */
export function startCron({ triggers }: WorkerConfig, runtime: Runtime, onLog: (line: string) => void): void {
  const onFailure = () => onLog(JSON.stringify({ level: 'error', event: 'cron-failed' }));
  for (const cron of triggers.crons) {
    new Cron(cron, { timezone: 'UTC', protect: true, catch: onFailure }, async () => {
      const response = await runtime.dispatchFetch('http://localhost/api/cron', {
        method: 'POST',
        headers: { 'Cron-Key': KEY },
        body: JSON.stringify({ cron, scheduledTime: Date.now() }),
      });
      await response.text();
      if (!response.ok) onFailure();
    });
  }
}
