import * as z from 'zod/mini';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import { ZONES } from '../../../../../engine/park/zones.ts';
import { entryNote, navigate } from '../../../../ui/navigation.ts';

const count = z.int().check(z.minimum(0));

const subjectSchema = z.object({
  title: z.string(),
  puzzle: z.custom<Puzzle>((value) => typeof value === 'object' && value !== null),
  zone: z.enum(ZONES),
  moves: z.string(),
  /** The address at which the board is played, and its run's key if that screen is the previous history entry. */
  play: z.optional(z.object({ href: z.string(), key: z.optional(z.string()) })),
  /** How many of the run's moves were played when practice began. */
  at: z.optional(count),
  /** The line being practised, and how many of its moves are played. */
  practice: z.optional(z.object({ moves: z.string(), at: count })),
});

/** A run to go over with the coach. */
export type ReviewSubject = z.infer<typeof subjectSchema>;

/** The run travels in the history entry, so no address can ask for a review. */
export const reviewed = entryNote('review', subjectSchema);

export function openReview(subject: ReviewSubject): void {
  navigate('/review');
  reviewed.write(subject);
}
