// The commands that back up and restore.
import { resolve } from 'node:path';
import { SetupError } from '../../errors.ts';
import { counted, print } from '../../output.ts';
import { logIn } from '../../remote/account.ts';
import { backUp, deployedSource, folderSource } from '../backup/backup.ts';
import { restoreLocal } from '../backup/restore-local.ts';
import { type RemoteOptions, restoreRemote } from '../backup/restore-remote.ts';
import { usedDataFolder, type Where } from '../shards.ts';
import { requireYes, type YesOption } from './confirm.ts';

export async function backUpTo({ remote, data }: Where, folder: string): Promise<void> {
  const source = await (remote ? deployedSource(await logIn()) : folderSource(usedDataFolder(data)));
  await backUp(source, resolve(folder), Date.now());
  print(`Backed up ${counted(source.shards.length, 'shard')} in ${resolve(folder)}.`);
}

export async function restoreFrom(
  { remote, data }: Where,
  folder: string,
  given: YesOption & Pick<RemoteOptions, 'shard' | 'mostRows' | 'region' | 'journal'>,
): Promise<void> {
  const options = { ...given, say: print, ask: (question: string) => requireYes(given, question) };
  if (remote) {
    if (await restoreRemote(await logIn(), resolve(folder), options))
      print('Run "bustle-park deploy" to apply the journal and put the restored databases into use.');
    return;
  }
  if (given.shard !== undefined || given.mostRows !== undefined)
    throw new SetupError('A data folder is restored whole. --shard and --most-rows need --remote.');
  await restoreLocal(resolve(data), resolve(folder), options);
  print(`Serve it with --data ${resolve(data)}.`);
}
