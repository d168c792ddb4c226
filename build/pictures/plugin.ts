import sharp from 'sharp';
import type { Plugin } from 'vite';
import * as attractions from '../../art/models/attractions.ts';
import * as places from '../../art/models/places.ts';
import { SHEETS } from '../../art/pictures/catalog.ts';
import type { BuiltPicture, Sheet } from '../../art/pictures/sheet.ts';
import { BuildCache, digestOf, sourceOf } from '../drawing/build-cache.ts';
import { Sprites } from '../drawing/sprites.ts';
import { startResvg } from '../drawing/svg.ts';
import { drawFile, type PictureFile, planFiles } from './files.ts';

/** Draws the menus' fixed pictures, and defines `PICTURES.sheet` for each sheet as where its pictures are found. */
export function pictures(): Plugin {
  const files = planFiles();
  const cache = new BuildCache('.cache/pictures');
  const sprites = new Sprites({ ...attractions, ...places });
  let version = '';

  // One hash of all that draws them names every file, so a page's code can be bundled before any is drawn.
  const pathOf = ({ name }: PictureFile): string => `assets/picture-${name}-${version}.webp`;
  const contentsOf = (file: PictureFile): Promise<Uint8Array> =>
    cache.get([pathOf(file)], async () => {
      await startResvg();
      return drawFile(file, sprites);
    });

  function builtSheet(name: string, { pictures: drawn }: Sheet): string {
    const entries = files
      .filter(({ sheet }) => sheet === name)
      .flatMap((file) =>
        file.cells.map(({ key, left, width }): [string, BuiltPicture] => [
          key,
          [
            `/${pathOf(file)}`,
            rounded(width / file.height),
            left && rounded((100 * left) / (file.width - width)),
          ],
        ]),
      );
    return JSON.stringify(
      Array.isArray(drawn) ? entries.map(([, built]) => built) : Object.fromEntries(entries),
    );
  }

  return {
    name: 'bustle-park:pictures',
    async config() {
      version = digestOf([await sourceOf('build/pictures/plugin.ts'), sharp.versions.sharp]).slice(0, 8);
      const sheets = Object.entries<Sheet>(SHEETS);
      return {
        define: Object.fromEntries(
          sheets.map(([name, sheet]) => [`PICTURES.${name}`, builtSheet(name, sheet)]),
        ),
      };
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const file = files.find((each) => request.url === `/${pathOf(each)}`);
        if (file)
          contentsOf(file).then((bytes) => response.setHeader('Content-Type', 'image/webp').end(bytes), next);
        else next();
      });
    },
    async generateBundle() {
      await Promise.all(
        files.map(async (file) =>
          this.emitFile({ type: 'asset', fileName: pathOf(file), source: await contentsOf(file) }),
        ),
      );
      await cache.removeUnused();
    },
  };
}

const rounded = (value: number): number => Number(value.toFixed(3));
