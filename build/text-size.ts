// A player's text size changes `rem`. If margins, buttons and pictures doubled with the text, a phone would have no
// room left for the words. So the build gives `rem` two meanings, and style sheets need not spell either out.
import type { Plugin } from 'postcss';

/** Every layout fits a screen this many rem across its shorter side, which is just under what a phone has. */
const SCREEN_REM = 22;
/** The size of running text. */
const BODY_REM = 1.125;

const REM = /(?<![\w.-])(-?(?:\d+(?:\.\d+)?|\.\d+))rem\b/g;

/** A length that grows with the text only while the screen has room. */
function boxLength(rem: number): string {
  if (rem === 0) return '0rem';
  const limitVmin = Number(((100 * rem) / SCREEN_REM).toFixed(2));
  return `${rem > 0 ? 'min' : 'max'}(${rem}rem, ${limitVmin}vmin)`;
}

/** Running text follows the player in full. Larger text gains as many pixels, and so stays the larger. */
function textLength(rem: number): string {
  return rem <= BODY_REM ? `${rem}rem` : `calc(${BODY_REM}rem + ${boxLength(rem - BODY_REM)})`;
}

/** Rewrites each `rem`: as a size of text in `font`, `font-size` and `--*-font-size`, and of a box elsewhere. */
export function textSize(): Plugin {
  return {
    postcssPlugin: 'bustle-park:text-size',
    OnceExit(sheet) {
      sheet.walkDecls((declaration) => {
        const length = /^font$|font-size$/.test(declaration.prop) ? textLength : boxLength;
        declaration.value = declaration.value.replace(REM, (_, rem: string) => length(Number(rem)));
      });
    },
  };
}
