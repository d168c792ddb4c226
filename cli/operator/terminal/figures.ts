// The commands that show how the game is doing.
import { resolve } from 'node:path';
import type { Command } from 'commander';
import open from 'open';
import { parseWhole } from '../../commands/arguments.ts';
import { moderationPages } from '../console/moderation-pages.ts';
import { serveConsole } from '../console/server.ts';
import { statsPage } from '../console/stats-page.ts';
import { type Where, withShards } from '../shards.ts';
import { sectionsOf, sectionText } from '../stats/sections.ts';
import { parseDays, readStats } from '../stats/stats.ts';

export function addConsoleCommands(program: Command): void {
  const where = () => program.opts<Where>();

  program
    .command('stats')
    .description('print players, the funnel, returns, clear rates, errors, storage and quota')
    .option('--days <count>', 'how many days, up to today', parseDays, 30)
    .option('--json', 'print JSON')
    .action(async ({ days, json }: { days: number; json?: true }) => {
      const stats = await withShards(where(), (shards) => readStats(shards, days));
      console.log(json ? JSON.stringify(stats, null, 2) : sectionsOf(stats).map(sectionText).join('\n\n'));
    });

  program
    .command('console')
    .description('open the console in a browser, served to this machine alone')
    .option('--port <port>', 'by default, any that is free', parseWhole, 0)
    .action(({ port }: { port: number }) =>
      withShards(where(), async (shards) => {
        const { remote, data } = where();
        const pages = [statsPage((days) => readStats(shards, days)), ...moderationPages(shards, Date.now)];
        const { url } = await serveConsole(pages, remote ? 'deployed' : resolve(data), port);
        console.log(`The console is at ${url}\nPress Ctrl+C to stop it.`);
        if (process.stdout.isTTY) await open(url);
        // The databases stay open until a signal ends the process.
        await new Promise(() => {});
      }),
    );
}
