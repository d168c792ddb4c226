import type { FileProblem, JsonSlip, Place } from '../../engine/level-files/finding.ts';
import { kit as t } from '../texts/editor.ts';

/** A problem that any game's file can have, in the player's language, to follow its place. */
export const wordFileProblem = (problem: FileProblem): string => t().problem(problem);

/** The text was a link, and so one that holds no level. */
export function isWebAddress(problem: { readonly code: string; readonly slip?: JsonSlip }): boolean {
  return problem.slip === 'web-address';
}

/** Such as `Line 7 · rides[2].at`; empty for the file as a whole. */
export function wordPlace({ line, field }: Place): string {
  return [line && t().line(line), field].filter(Boolean).join(' · ');
}
