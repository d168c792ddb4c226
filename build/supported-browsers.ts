// The oldest browsers that the game supports. The build's target, the check in the page and the README follow this.
import type { Plugin } from 'vite';

/**
 * `check` asks for a feature that the game uses and that arrived in that very version. A name or a user agent would
 * not do: chat apps and other makers' browsers run these engines under numbers of their own.
 */
const OLDEST = [
  { engine: 'safari', name: 'Safari', version: 16, check: "CSS.supports('container-type', 'size')" },
  { engine: 'chrome', name: 'Chrome', version: 110, check: '[].toSorted' },
  { engine: 'firefox', name: 'Firefox', version: 121, check: "CSS.supports('selector(:has(a))')" },
] as const;

export const BUILD_TARGET = OLDEST.map(({ engine, version }) => `${engine}${version}`);

export const OLDEST_BROWSERS = OLDEST.map(({ name, version }) => `${name} ${version}`).join(', ');

/** Fills in the check and the message that index.html has for older browsers. */
export function supportedBrowsers(): Plugin {
  return {
    name: 'bustle-park:supported-browsers',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html
          .replaceAll('OLDEST_BROWSERS', OLDEST_BROWSERS)
          .replace('IS_SUPPORTED', ['window.CSS', ...OLDEST.map(({ check }) => check)].join(' && ')),
    },
  };
}
