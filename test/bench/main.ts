import { readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';

const SUFFIX = '.bench.ts';

const available = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
// `client:loading` asks for one part of a benchmark that has several.
const words = process.argv.slice(2).map((word) => word.split(':'));
const asked = [...new Set(words.map(([name]) => name))];
const unknown = asked.filter((name) => !available.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark called ${unknown.join(' or ')}. There are: ${available.join(', ')}.`);
  process.exit(1);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
const names = asked.length > 0 ? asked : available;
const missed: string[] = [];
for (const name of names) {
  console.log(`\n${name}`);
  try {
    const { default: run } = await import(`./${name}${SUFFIX}`);
    const parts = words.flatMap(([each, ...part]) => (each === name ? part : []));
    if (!(await run(parts))) missed.push(name);
  } catch (error) {
    console.error(error);
    missed.push(name);
  }
}

console.log(`\n${names.length - missed.length} of ${names.length} met every target.`);
if (missed.length > 0) {
  console.log(`Missed: ${missed.join(', ')}`);
  process.exitCode = 1;
}
