import { readdirSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ON_DEMAND_PICTURES } from '../../build/loading/plan.ts';
import { planFiles } from '../../build/pictures/files.ts';

const ASSETS = 'dist/client/assets';

function builtPath(name: string): string {
  const built = readdirSync(ASSETS).find((file) => file.replace(/-\w{8}\.webp$/, '') === `picture-${name}`);
  return `${ASSETS}/${built}`;
}

test.each(planFiles())('each picture of $name is where the page looks for it', async (file) => {
  const { data, info } = await sharp(builtPath(file.name))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([file.width, file.height]);
  const solidPixels = (left: number, width: number): number => {
    let count = 0;
    for (let row = 0; row < file.height; row++) {
      for (let at = row * file.width + left, end = at + width; at < end; at++) if (data[at] > 200) count++;
    }
    return count;
  };
  const counts = file.cells.map(({ left, width }) => solidPixels(left, width));
  expect(file.cells.filter(({ width }, index) => counts[index] < 0.02 * width * file.height)).toEqual([]);
  expect(solidPixels(0, file.width), 'nothing lies between them').toBe(
    counts.reduce((sum, count) => sum + count),
  );
});

test('a first visit stores under 350 KB of pictures', () => {
  const stored = readdirSync(ASSETS).filter(
    (file) => file.endsWith('.webp') && !ON_DEMAND_PICTURES.test(`assets/${file}`),
  );
  expect(stored.length).toBeGreaterThan(0);
  expect(stored.reduce((sum, file) => sum + statSync(`${ASSETS}/${file}`).size, 0)).toBeLessThan(350_000);
});
