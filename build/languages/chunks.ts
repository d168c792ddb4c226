// How the client's strings files are grouped for download. A request for each would cost more than its texts weigh.
import { isLanguage, type Language } from '../../engine/site/languages.ts';

/** The features on the way from home to level 1, and from a challenge link to its board. */
const FIRST = /^(ui|play|home|games\/park(\/(cabinet|board\/play|modes\/guided))?)$/;
/** The editors' kit, a game's editor, or an arcade game without its cabinet. */
const ON_DEMAND = /^editor\b|^games\/[^/]+\/editor\b|^games\/(?!park\b)[^/]+(?![^/]|\/cabinet\b)/;

/** The chunk of a strings file, such as `texts-ko-first`, `texts-ko-rest` or `texts-ko-prism`. */
export function textsChunkOf(moduleId: string): string | undefined {
  const [, feature, language] =
    /^\/client\/(.+)\/strings\/([^/]+)\.ts$/.exec(moduleId.slice(moduleId.lastIndexOf('/client/'))) ?? [];
  if (!feature) return undefined;
  const onDemand = ON_DEMAND.exec(feature)?.[0].replace('games/', '').replace('/', '-');
  return `texts-${language}-${FIRST.test(feature) ? 'first' : (onDemand ?? 'rest')}`;
}

/** The one language that a built file serves: a chunk of its texts, or its letters of the font. */
export function languageOfFile(path: string): Language | undefined {
  const code = /^assets\/(?:texts|jua)-([a-z]+)-/.exec(path)?.[1];
  return isLanguage(code) ? code : undefined;
}
