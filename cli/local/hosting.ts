// All that `serve` runs: the gateway that visitors reach, the game behind it, and the game's cron.
import { SetupError } from '../errors.ts';
import { readWorkerConfig } from '../package/config.ts';
import { originsOf } from './addresses.ts';
import { entryWithCron, startCron } from './cron.ts';
import { type Gateway, type GatewaySettings, openGateway } from './gateway.ts';
import type { LocalSettings } from './options.ts';
import { startLocalServer } from './server.ts';

export interface HostingSettings
  extends Omit<GatewaySettings, 'port'>,
    Pick<LocalSettings, 'dataDir' | 'shards' | 'onLog'> {
  /** Without it, the usual one, or any if that is taken. */
  readonly port?: number;
  readonly usualPort: number;
}

/** Gives the origins that it listens at. It runs until the process ends. */
export async function hostGame(settings: HostingSettings): Promise<[string, ...string[]]> {
  const { host, publicUrl, dataDir, shards, onLog } = settings;
  const gateway = await listen(settings);
  const origins = originsOf(host, gateway.port);
  const config = readWorkerConfig();
  const game = {
    origin: publicUrl ?? origins[0],
    entrySource: entryWithCron(config),
    dataDir,
    shards,
    onLog,
  };
  const { url, miniflare } = await startLocalServer({ ...game, port: 0 }).catch((error: unknown) => {
    gateway.close();
    throw error;
  });
  gateway.leadTo(url);
  startCron(config, miniflare, onLog);
  return origins;
}

async function listen(settings: HostingSettings): Promise<Gateway> {
  const { host, publicUrl, port = settings.usualPort } = settings;
  try {
    return await openGateway({ host, port, publicUrl });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRNOTAVAIL')
      throw new SetupError(
        `${host} is not an address of this machine. Give --host 0.0.0.0 for all that it has.`,
      );
    if (code !== 'EADDRINUSE') throw error;
    // A proxy would not find another port.
    if (settings.port === undefined && !publicUrl) return listen({ ...settings, port: 0 });
    throw new SetupError(`Port ${port} is already in use. Choose another with --port, or 0 for any.`);
  }
}
