// The commands that show how the game is doing.
import { resolve } from 'node:path';
import open from 'open';
import { type JsonOption, print } from '../../output.ts';
import { moderationPages } from '../console/moderation-pages.ts';
import { serveConsole } from '../console/server.ts';
import { statsPage } from '../console/stats-page.ts';
import { type Where, withShards } from '../shards.ts';
import { sectionsOf, sectionText } from '../stats/sections.ts';
import { readStats } from '../stats/stats.ts';

export async function showStats(where: Where, { days, json }: JsonOption & { days: number }): Promise<void> {
  const stats = await withShards(where, (shards) => readStats(shards, days));
  print(json ? JSON.stringify(stats, null, 2) : sectionsOf(stats).map(sectionText).join('\n\n'));
}

export function openConsole(where: Where, port: number): Promise<void> {
  return withShards(where, async (shards, keep) => {
    const moderation = moderationPages(shards, Date.now).map(({ act, ...page }) => ({
      ...page,
      act: act && ((form: FormData) => act(form).finally(keep)),
    }));
    const pages = [statsPage((days) => readStats(shards, days)), ...moderation];
    const { url } = await serveConsole(pages, where.remote ? 'deployed' : resolve(where.data), port);
    print(`The console is at ${url}`, 'Press Ctrl+C to stop it.');
    if (process.stdout.isTTY) await open(url);
    // The databases stay open until a signal ends the process.
    await new Promise(() => {});
  });
}
