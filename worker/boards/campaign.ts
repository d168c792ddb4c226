import type { Level } from '../../engine/park/level.ts';
import { parseLevel } from '../../engine/park/level-schema.ts';

const read = new Map<number, Level>();

/** A level by a number that has passed `isLevelNumber`. The bundler takes in every file that the pattern matches. */
export async function campaignLevel(number: number): Promise<Level> {
  const known = read.get(number);
  if (known) return known;
  const id = String(number).padStart(3, '0');
  const file: { default: unknown } = await import(`../../levels/park/${id}.json`, { with: { type: 'json' } });
  const level = parseLevel(file.default);
  if (!level.ok) throw new Error(`Level ${id} is not valid: ${JSON.stringify(level.error)}`);
  read.set(number, level.value);
  return level.value;
}
