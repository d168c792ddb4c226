// The part of `npm run lint` that checks the direction of imports. Tests may import anything.
import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { findFaults } from './check.ts';

const paths = ['art', 'build', 'cli', 'client', 'engine', 'worker']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => path.replaceAll(sep, '/'));
const faults = findFaults(new Map(paths.map((path) => [path, readFileSync(path, 'utf8')])));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
