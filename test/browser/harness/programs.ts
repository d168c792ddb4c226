import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that an environment variable names, or else the first of `names` that is on `PATH`. */
export function findProgram(variable: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env[variable] ?? onPath;
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its executable.`);
  return found;
}
