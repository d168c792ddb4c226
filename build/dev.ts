/** `npm run dev`: Vite serves the client from its source, and passes the API on to the built Worker in workerd. */
import { resolve } from 'node:path';
import { createServer } from 'vite';
import { claimDataFolder } from '../cli/local/data-folder.ts';
import { endTogetherWithWorkerd } from '../cli/local/lifetime.ts';
import { startLocalServer } from '../cli/local/server.ts';
import { DEFAULT_DATA_DIR } from '../cli/package/config.ts';

const dataDir = resolve(DEFAULT_DATA_DIR);
await claimDataFolder(dataDir);
endTogetherWithWorkerd();
const worker = await startLocalServer({ port: 0, dataDir, onLog: console.warn });

const vite = await createServer({
  // Vite's search for packages does not read client/tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  server: {
    // A link's page stays with Vite, since the Worker's names the built scripts. The Host header is passed on as it
    // is, because the Worker takes writes only from its own origin.
    proxy: { '^/(api|cards|licenses)/|/card\\.png': { target: worker.url, ws: true } },
    watch: { ignored: [`${dataDir}/**`] },
  },
});
await vite.listen();
vite.printUrls();
