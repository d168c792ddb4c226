// What a club posts to its chat. Each message ends with the invitation, which opens the table for a member.
import { addDays, mondayOf, parkNumber } from '../../../../../engine/site/calendar.ts';
import type { Club, ClubAnswer, ClubMember } from '../../../../../worker/clubs/types.ts';
import type { ShareMessage } from '../../../../platform/share.ts';
import { common, park } from '../../../../texts/first.ts';
import { language } from '../../../../texts/language.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { formatDate, formatTime } from '../../../../ui/format.ts';
import { hasDailyCrown } from '../../board/marks/daily-crowns.ts';

const MEDALS = ['🥇', '🥈', '🥉'];
const MOST_LINES = 10;

const folded = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');

export function hasNamesake({ name, member }: ClubMember, among: readonly ClubMember[]): boolean {
  return among.some((other) => other.member !== member && folded(other.name) === folded(name));
}

export function labelOf(member: ClubMember, among: readonly ClubMember[]): string {
  return hasNamesake(member, among) ? `${member.name} #${member.member}` : member.name;
}

export function rankOfPoints(points: number, week: ClubAnswer['week']): number {
  return week.findIndex((row) => row.points === points) + 1;
}

export function formatWeek(date: string): string {
  return `${formatDate(mondayOf(date))} – ${formatDate(addDays(mondayOf(date), 6))}`;
}

export function invitation(club: Club): ShareMessage {
  return messageOf(club, [t().invitationText(club.name)]);
}

export function dayRecap({ club, date, table }: ClubAnswer, isToday: boolean): ShareMessage {
  const lines = table.flatMap((row) => {
    if (!row.result || !row.rank) return [];
    const { stars, ms, tries } = row.result;
    const crown = hasDailyCrown(date, row.result) ? '👑' : '';
    return [
      `${placeOf(row.rank)} ${labelOf(row, table)} ${'⭐'.repeat(stars)}${crown} ${formatTime(ms)}${tries === 1 ? ' 🎯' : ''}`,
    ];
  });
  const waiting = isToday ? table.filter(({ result }) => !result).map((row) => labelOf(row, table)) : [];
  return messageOf(club, [
    `🎡 ${club.name} · ${park().park(parkNumber(date))}`,
    ...shortened(lines),
    ...(waiting.length > 0 ? [`💤 ${t().yetToPlay}: ${shortened(waiting).join(', ')}`] : []),
  ]);
}

export function weekRecap({ club, date, week }: ClubAnswer): ShareMessage {
  const lines = week
    .filter(({ points }) => points > 0)
    .map(
      (row) => `${placeOf(rankOfPoints(row.points, week))} ${labelOf(row, week)} ${t().points(row.points)}`,
    );
  return messageOf(club, [`🏆 ${club.name} · ${formatWeek(date)}`, ...shortened(lines)]);
}

function placeOf(rank: number): string {
  return MEDALS[rank - 1] ?? `${rank}.`;
}

function shortened(items: readonly string[]): readonly string[] {
  return items.length > MOST_LINES ? [...items.slice(0, MOST_LINES), `+${items.length - MOST_LINES}`] : items;
}

function messageOf({ invite }: Club, lines: readonly string[]): ShareMessage {
  return {
    title: common().game,
    text: lines.join('\n'),
    url: `${location.origin}/club/${invite}?lang=${language.value}`,
  };
}
