// An arcade game's result as a link: `/vs/<game>/<its fields>/v<version>`. The version comes last, so that a link which
// was cut short anywhere is known for one, and never read as a smaller record.
import { ok, type Result, refuse } from '../core/result.ts';

/** What results are compared by, from the weightiest measure down. The higher number is the better. */
export type Ranking<Side, Measure extends string> = Readonly<Record<Measure, (side: Side) => number>>;

/** How one game's results are written, read and compared. Links are anonymous: the fields are all that they carry. */
export interface ChallengeRules<Challenge, Measure extends string = string> {
  /** As in `/arcade/<game>`. */
  readonly game: string;
  readonly version: number;
  /** Each is a whole number or a lower-case word. */
  write(challenge: Challenge): readonly (string | number)[];
  /** Nothing, unless some run could end so. */
  read(fields: readonly string[]): Challenge | undefined;
  readonly ranking: Ranking<Challenge, Measure>;
}

export type ChallengeRefusal = 'cut-short' | 'newer' | 'impossible';

const LINK = /^\/vs\/([a-z]+)\/(.+?)\/v([1-9]\d*)/;
const MAX_PATH_LENGTH = 200;

/** Reads a path that has been through `cleanAddress`. Whatever follows the version is not the link's. */
export function readChallenge<Challenge>(
  rules: ChallengeRules<Challenge>,
  path: string,
): Result<Challenge, ChallengeRefusal> {
  const [, game, fields = '', version] = partsOf(path);
  if (game === undefined) return refuse('cut-short');
  if (game !== rules.game) return refuse('impossible');
  if (Number(version) > rules.version) return refuse('newer');
  const challenge = rules.read(fields.split('/'));
  // Writing it again finds a field too many and a number in any other form, so that each record has one link.
  return challenge !== undefined && rules.write(challenge).join('/') === fields
    ? ok(challenge)
    : refuse('impossible');
}

/** A whole link to a game that this release lacks may be from a later one. */
export function refusalOfUnknownGame(path: string): ChallengeRefusal {
  return partsOf(path).length > 0 ? 'newer' : 'cut-short';
}

function partsOf(path: string): readonly string[] {
  return LINK.exec(path.slice(0, MAX_PATH_LENGTH).toLowerCase()) ?? [];
}

export function challengePath<Challenge>(rules: ChallengeRules<Challenge>, challenge: Challenge): string {
  return `/vs/${rules.game}/${rules.write(challenge).join('/')}/v${rules.version}`;
}

export function isWholeIn(value: number | undefined, least: number, most: number): value is number {
  return value !== undefined && Number.isInteger(value) && value >= least && value <= most;
}

export interface Judgement<Measure> {
  readonly verdict: 'won' | 'tied' | 'lost';
  readonly decidedBy: Measure | undefined;
}

export function judge<Side, Measure extends string>(
  ranking: Ranking<Side, Measure>,
  own: Side,
  rival: Side,
): Judgement<Measure> {
  for (const measure in ranking) {
    const lead = ranking[measure](own) - ranking[measure](rival);
    if (lead !== 0) return { verdict: lead > 0 ? 'won' : 'lost', decidedBy: measure };
  }
  return { verdict: 'tied', decidedBy: undefined };
}
