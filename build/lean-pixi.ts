// PixiJS registers all its features as it loads, so a bundler cannot tell which go unused. The game draws only sprites.
import type { Plugin } from 'vite';

/** Modules of pixi.js/lib/ that nothing may call, each named after the one thing that it exports. */
const UNUSED = [
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/renderers/gpu/GpuUboSystem',
  'rendering/renderers/shared/extract/ExtractSystem',
  'rendering/renderers/shared/texture/sources/VideoSource',
  'scene/particle-container/shared/ParticleBuffer',
  'spritesheet/spritesheetAsset',
  'unsafe-eval/particle/generateParticleUpdatePolyfill',
];

/** Leaves PixiJS's masks, videos, particles and sprite sheets out of the first visit's largest file. */
export function leanPixi(): Plugin {
  const replaced = new Set<string>();
  return {
    name: 'bustle-park:lean-pixi',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const path = UNUSED.find((each) => id.endsWith(`/pixi.js/lib/${each}.mjs`));
      if (!path) return undefined;
      replaced.add(path);
      // PixiJS ignores an extension of a type that it has no use for.
      return `export class ${path.split('/').at(-1)} { static extension = 'unused'; }`;
    },
    generateBundle() {
      const moved = UNUSED.filter((path) => !replaced.has(path));
      if (moved.length > 0) this.error(`This version of PixiJS no longer has ${moved.join(', ')}`);
    },
  };
}
