/// <reference path="./fs-native-extensions.d.ts" />

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { SetupError } from '../errors.ts';

/** The copy of the client takes about 11 MB, and the database needs some room to grow. */
const ROOM_TO_START_BYTES = 16 * 1024 * 1024;

export const SCRATCH_PREFIX = 'bustle-park-';
const SCRATCH_FOLDERS = new RegExp(`^${SCRATCH_PREFIX}`);
/** Miniflare's index of keys, and its folder of values. */
const KV_FILES = /^(miniflare-KVNamespaceObject|BOARDS)$/;
/** workerd's own record of alarms, of which there are none. It will not start if that is damaged. */
const ALARM_FILES = /^metadata\.sqlite/;

const READ_ONLY = 'is read-only. Make it writable';
const FULL = 'is full. Free some space';
const REFUSALS: Readonly<Record<string, string>> = {
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: READ_ONLY,
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
};

/** Only the databases and the journal are of lasting value: the others are rebuilt, or hold what soon passes. */
export function foldersOf(dataDir: string) {
  return {
    database: join(dataDir, 'd1'),
    journal: join(dataDir, 'access-journal'),
    kv: join(dataDir, 'kv'),
    objects: join(dataDir, 'objects'),
    scratch: join(dataDir, 'tmp'),
  };
}

/** It is there from the start of a restore to its end. */
export const restoringFlagOf = (dataDir: string): string => join(foldersOf(dataDir).database, 'restoring');

/**
 * Makes the folder this server's alone until the process ends. The lock is the system's, so even a crash frees it.
 * KV is emptied: it only holds copies of D1's rows, so one that is damaged or older than a restore never matters.
 */
export async function claimDataFolder(dataDir: string): Promise<void> {
  // A native addon, which the other commands should not have to load.
  const { tryLock } = await import('fs-native-extensions');
  const { database, kv, scratch } = foldersOf(dataDir);
  explainRefusals(dataDir, () => {
    mkdirSync(dataDir, { recursive: true });
    if (!tryLock(openSync(join(dataDir, 'serve.lock'), 'a'))) {
      throw new SetupError(
        `Another server is using ${dataDir}. Stop it, or choose another folder with --data.`,
      );
    }
    checkDatabaseFiles(dataDir);
    removeEntries(join(database, 'miniflare-D1DatabaseObject'), ALARM_FILES);
    removeEntries(kv, KV_FILES);
    removeEntries(scratch, SCRATCH_FOLDERS);
    tryWriting(dataDir, ROOM_TO_START_BYTES);
  });
}

/** workerd reports a file that it cannot write as an internal error, and takes an emptied one for a new database. */
export function checkDatabaseFiles(dataDir: string): void {
  const { database } = foldersOf(dataDir);
  if (!existsSync(database)) return;
  explainRefusals(dataDir, () => {
    for (const name of readdirSync(database, { recursive: true, encoding: 'utf8' })) {
      const path = join(database, name);
      // A server on the same folder may remove its journal meanwhile.
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) tryWriting(path, 1);
      if (!stats || !/^[0-9a-f]{64}\.sqlite$/.test(basename(name))) continue;
      if (stats.size === 0 && !existsSync(restoringFlagOf(dataDir))) {
        throw new SetupError(
          `The database file in ${dataDir} is empty, and was left as it is. Restore that folder from a backup, or delete it to start again with no players.`,
        );
      }
      closeSync(openSync(path, 'r+'));
    }
  });
}

/** Never the whole folder: `--data` may name one that has a `tmp` of its own. */
function removeEntries(folder: string, names: RegExp): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (names.test(name)) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function tryWriting(folder: string, bytes: number): void {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    writeFileSync(probe, new Uint8Array(bytes));
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

function explainRefusals(dataDir: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const refusal = error instanceof Error && 'code' in error && REFUSALS[String(error.code)];
    if (!refusal) throw error;
    throw new SetupError(`The data folder ${dataDir} ${refusal}, or choose another with --data.`);
  }
}
