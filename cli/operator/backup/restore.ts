// What every restore does before it changes anything: check the backup, and read the journal.
import { existsSync, statSync } from 'node:fs';
import type { JournalPage } from '../../../worker/players/journal-pages.ts';
import { reasonOf, SetupError } from '../../errors.ts';
import { FolderJournal } from '../../local/journal.ts';
import { counted } from '../../output.ts';
import { entriesOf, type Journal, readPagesAfter } from '../../shards/journal.ts';
import { fileOf, type Manifest, readManifest } from './manifest.ts';
import { withProgress } from './progress.ts';
import { type Survey, surveyDump } from './survey.ts';

export interface RestoreOptions {
  /** The data folder whose journal to apply, in place of the one that the backup names. */
  readonly journal?: string;
  readonly say: (line: string) => void;
  /** Throws unless the answer is yes. */
  readonly ask: (question: string) => Promise<void>;
}

export interface CheckedBackup {
  readonly manifest: Manifest;
  /** By the shard's number. */
  readonly surveys: ReadonlyMap<number, Survey>;
  readonly bytes: number;
}

export async function checkBackup(folder: string, only?: number): Promise<CheckedBackup> {
  const manifest = readManifest(folder);
  if (!manifest.isWhole)
    throw new SetupError(`The backup in ${folder} was interrupted. Run "backup" on it again to finish it.`);
  if (only !== undefined && only >= manifest.shards)
    throw new SetupError(`The backup has shards 0 to ${manifest.shards - 1}.`);
  const shards = only === undefined ? Array.from({ length: manifest.shards }, (_, shard) => shard) : [only];
  let bytes = 0;
  for (const file of shards.map((shard) => fileOf(folder, shard))) {
    if (!existsSync(file)) throw new SetupError(`${file} is missing.`);
    bytes += statSync(file).size;
  }
  const surveys = new Map<number, Survey>();
  await withProgress('Checking', bytes, async (advance) => {
    for (const shard of shards)
      surveys.set(shard, await surveyDump(fileOf(folder, shard), advance, manifest.files?.[shard]));
  });
  return { manifest, surveys, bytes };
}

/**
 * The pages that the restored game's journal must have. If they may not be all, it says what that means and asks.
 * `deployed` gives the journal of a backup that names no data folder.
 */
export async function readJournal(
  { manifest, surveys }: CheckedBackup,
  deployed: () => Promise<Journal>,
  { journal: named, say, ask }: RestoreOptions,
): Promise<JournalPage[]> {
  const dataDir = named ?? manifest.journal?.dataDir;
  const mark = manifest.journal?.mark;
  let pages: JournalPage[] = [];
  try {
    const journal = dataDir === undefined ? await deployed() : new FolderJournal(dataDir);
    const watermarks = new Map([...surveys].map(([shard, { watermark }]) => [shard, watermark]));
    const found = await readPagesAfter(journal, watermarks);
    pages = found.filter(entriesOf);
    if (!mark) throw new SetupError('The backup is from a version that kept no journal.');
    if (!(await journal.keys()).includes(mark))
      throw new SetupError(
        `The journal in ${journal.place} is another game's, or does not reach back so far.`,
      );
    if (pages.length < found.length)
      throw new SetupError(
        `The journal in ${journal.place} has ${counted(found.length - pages.length, 'damaged page')}.`,
      );
    say(`The journal is read from ${journal.place}.`);
    return [...pages, { key: mark, text: '[]' }];
  } catch (error) {
    say(`Not all changes since ${manifest.begunAt} can be read. ${reasonOf(error)}`);
    say(
      "Since then, accounts may have been erased, players barred or removed from a ranking or a club, browsers signed out, passkeys removed, and recovery codes and invitations replaced. All of those may work again, and a player's newer recovery code may not.",
    );
    if (!named) say('If the game is in a data folder that has moved, name it with --journal.');
    await ask('Restore all the same?');
    return pages;
  }
}
