import { regional } from '../region.ts';

/** A Korean word with the form of a particle that its last sound takes, or both where that cannot be known. */
export function withParticle(word: string, afterConsonant: string, afterVowel: string): string {
  const syllable = word.charCodeAt(word.length - 1) - 0xac00;
  if (!(syllable >= 0 && syllable < 11172)) return `${word}${afterConsonant}(${afterVowel})`;
  return word + (syllable % 28 === 0 ? afterVowel : afterConsonant);
}

export const formatNumber = (number: number): string => number.toLocaleString(regional('ko-KR'));
