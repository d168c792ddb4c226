// A match in words, for the screen and for a screen reader.
import type { Lie } from '../../../engine/chunkey/field.ts';
import { isLevel } from '../../../engine/chunkey/levels.ts';
import type { Match } from '../../../engine/chunkey/match.ts';
import { takesRisks } from '../../../engine/chunkey/rivals.ts';
import { type Opponent, type SpearKind, STONES, type StoneKind } from '../../../engine/chunkey/roster.ts';
import { otherSide, type Setup, SIDES, type Side, type Standing } from '../../../engine/chunkey/setup.ts';
import { reasonFor, type Verdict } from '../../../engine/chunkey/verdict.ts';
import { chunkeyCabinet as names } from '../../texts/arcade.ts';
import { chunkey as t } from '../../texts/chunkey.ts';
import { locale } from '../../ui/format.ts';
import { isForTwo, type Task, YOU } from './task.ts';

export function opponentName(opponent: Opponent): string {
  return isLevel(opponent) ? names().levels[opponent] : t().rivals[opponent];
}

export function sideName(setup: Setup, side: Side): string {
  if (isForTwo(setup)) return t().halves[side] ?? '';
  const player = setup.players[side];
  return player === 'person' || isLevel(player) ? (t().sides[side] ?? '') : t().rivals[player];
}

/** The opponent and the field. The plain match needs no field. */
export function matchName({ players: [, other], field }: Pick<Setup, 'players' | 'field'>): string {
  if (other !== 'person' && isLevel(other) && field === 'plaza') return opponentName(other);
  return `${other === 'person' ? t().twoPlayers : opponentName(other)} · ${t().fields[field]}`;
}

function isAgainstLevel({ players: [, other] }: Setup): boolean {
  return other !== 'person' && isLevel(other);
}

export function wordTask(setup: Setup, side: Side, task: Task, usesKeys: boolean): string {
  if (isForTwo(setup)) {
    const key = t().keyOf[side] ?? '';
    return usesKeys && (task === 'roll' || task === 'throw')
      ? t().halfKeyTasks[task](key)
      : t().halfTasks[task];
  }
  if (task === 'get-ready' && !isAgainstLevel(setup)) return t().rivalRolls(sideName(setup, otherSide(side)));
  return usesKeys && (task === 'roll' || task === 'throw') ? t().keyTasks[task] : t().tasks[task];
}

export function wordReason(verdict: Verdict, { round, standing }: Match): string {
  const reason = reasonFor(verdict);
  if (reason === 'close') return t().within(round.tuning.closeCm);
  if (reason !== 'foul') return t().reasons[reason];
  const fouler = verdict.winner === 0 ? 1 : 0;
  if (fouler === YOU && !isForTwo(standing)) return t().ownFoul;
  return isAgainstLevel(standing) ? t().theirFoul : t().fouled(sideName(standing, fouler));
}

export function wordWinner(standing: Standing): string {
  const winner = standing.scores[0] > standing.scores[1] ? 0 : 1;
  if (winner === YOU && !isForTwo(standing)) return t().won;
  return isAgainstLevel(standing) ? t().lost : t().wins(sideName(standing, winner));
}

export function wordVerdict({ gapsM }: Verdict, { standing }: Match): string {
  const gaps = SIDES.map((side) =>
    t().gap(sideName(standing, side), gapsM[side] === undefined ? undefined : formatLength(gapsM[side])),
  );
  return [
    ...gaps,
    SIDES.map((side) => `${sideName(standing, side)} ${standing.scores[side]}`).join(', '),
  ].join(' ');
}

/** What this round's field does to the stone, in a line. */
export function wordLie({ field, wind }: Lie): string | undefined {
  if (wind !== 0) return wind > 0 ? t().tailwind(wind) : t().headwind(-wind);
  return field === 'plaza' ? undefined : t().fieldHints[field];
}

/** Where the stretches lie, which the picture shows. */
export function wordStretches({ stretches }: Lie): string[] {
  return stretches.map(({ surface, fromM, toM }) =>
    t().stretch(t().surfaces[surface], Math.round(fromM), Math.round(toM)),
  );
}

/** The change in a rival that a player across the field would notice. */
export function wordTell({ players, scores, readings }: Standing): string | undefined {
  if (players[1] === 'daring' && takesRisks(scores[1] - scores[0])) return t().takesRisk;
  return players[1] === 'reader' && readings.length > 0 ? t().hasRead(readings.length) : undefined;
}

export function gearName(kind: StoneKind | SpearKind): string {
  const stone = STONES.find((each) => each === kind);
  const name = { ...t().stones, ...t().spears }[kind];
  return stone ? t().stoneNamed(name) : t().spearNamed(name);
}

/** Rounded up, so that a spear just outside the close circle never reads as on it. */
export function formatLength(lengthM: number): string {
  const cm = Math.ceil(lengthM * 100);
  if (cm < 100) return `${cm} cm`;
  return `${(cm / 100).toLocaleString(locale(), { minimumFractionDigits: 2 })} m`;
}
