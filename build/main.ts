/** `npm run build`: builds the client, the Worker and the command into dist/, unless nothing has changed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildIfChanged } from './stamp.ts';

async function run(script: string): Promise<void> {
  const [status] = await once(spawn(`npm run -s ${script}`, { shell: true, stdio: 'inherit' }), 'exit');
  if (status !== 0) throw new Error(`npm run ${script} failed`);
}

const hasBuilt = await buildIfChanged('.', async () => {
  // The cards' files take longest, so they are made meanwhile. The Worker's build then finds them in the cache.
  const cards = import('./worker/card-assets.ts').then(({ makeCardFiles }) => makeCardFiles());
  await Promise.all([run('build:client'), run('build:cli'), cards]);
  await run('build:worker');
});
if (!hasBuilt) console.log('dist/ is up to date.');
