import type { Puzzle } from '../../../engine/park/level.ts';
import type { Zone } from '../../../engine/park/zones.ts';
import { entryNote } from '../../shell/entry-note.ts';
import { navigate } from '../../shell/navigation.ts';

/** A run to go over with the coach. */
export interface ReviewSubject {
  readonly title: string;
  readonly puzzle: Puzzle;
  readonly zone: Zone;
  readonly moves: string;
  /** The line being practised, and how many of its moves are played. */
  readonly practice?: { readonly moves: string; readonly at: number } | undefined;
}

/** The run travels in the history entry, so no address can ask for a review. */
export const reviewed = entryNote<ReviewSubject>('review');

export function openReview(subject: ReviewSubject): void {
  navigate('/review');
  reviewed.write(subject);
}
