import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { constants } from 'node:os';
import { basename } from 'node:path';
import { fail } from '../output.ts';

/**
 * Ends this process when workerd ends, and workerd when this process does, however either is killed. Call it
 * before Miniflare starts. Miniflare does not expose its child process, so the child is found through Node's
 * diagnostics channel.
 */
export function endTogetherWithWorkerd(): void {
  subscribe('child_process', (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once('spawn', () => {
      if (basename(child.spawnfile).startsWith('workerd')) watch(child);
    });
  });
  // Miniflare tidies up on an exit, SIGINT and SIGTERM, but not on a hang-up.
  process.once('SIGHUP', () => process.exit(128 + constants.signals.SIGHUP));
}

function watch(workerd: ChildProcess): void {
  // No code of ours runs after SIGKILL, but the pipe to this shell closes. Windows ends a process's children itself.
  const guard =
    process.platform === 'win32'
      ? undefined
      : spawn('/bin/sh', ['-c', `read line; kill -9 ${workerd.pid}`], {
          stdio: ['pipe', 'ignore', 'ignore'],
        });

  workerd.once('exit', (status, signal) => {
    guard?.kill('SIGKILL');
    // `killed` means that Miniflare stopped it on purpose.
    if (workerd.killed) return;
    fail(`error: workerd, which runs the game, ended with ${signal ?? `status ${status}`}.`);
    process.exit();
  });
}
