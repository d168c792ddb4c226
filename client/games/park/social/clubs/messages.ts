// What a club posts to its chat. Each message ends with the invitation, which opens the table for a member.

import { parkNumber } from '../../../../../engine/site/calendar.ts';
import { nameInText } from '../../../../../engine/site/name-in-text.ts';
import type { Club, ClubAnswer, ClubMember } from '../../../../../worker/clubs/types.ts';
import type { ShareMessage } from '../../../../platform/share.ts';
import { common, park } from '../../../../texts/first.ts';
import { language } from '../../../../texts/language.ts';
import { clubs as t, week as weekTexts } from '../../../../texts/social.ts';
import { formatTime } from '../../../../ui/format.ts';
import { hasDailyCrown } from '../../board/marks/daily-crowns.ts';
import { formatWeek, tieBreakOf } from '../week/week-list.tsx';

const MEDALS = ['🥇', '🥈', '🥉'];
const MOST_LINES = 10;

const folded = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');

export function hasNamesake({ name, member }: ClubMember, among: readonly ClubMember[]): boolean {
  return among.some((other) => other.member !== member && folded(other.name) === folded(name));
}

export function labelOf(member: ClubMember, among: readonly ClubMember[]): string {
  return hasNamesake(member, among) ? `${member.name} #${member.member}` : member.name;
}

export function partsOfDay(table: ClubAnswer['table']) {
  return {
    ranked: table.filter(({ result }) => result),
    helped: table.filter(({ isHelped }) => isHelped),
    waiting: table.filter(({ result, isHelped }) => !result && !isHelped),
  };
}

export function invitation({ club }: ClubAnswer): ShareMessage {
  return messageOf(club, [t().invitationText(nameInText(club.name))]);
}

export function dayRecap({ club, date, table }: ClubAnswer, isToday: boolean): ShareMessage {
  const { helped, waiting } = partsOfDay(table);
  const lines = table.flatMap((row) => {
    if (!row.result || !row.rank) return [];
    const { stars, peak, ms, tries } = row.result;
    const marks = '⭐'.repeat(stars) + (hasDailyCrown(date, row.result) ? '👑' : '');
    return [
      `${placeOf(row.rank)} ${sharedLabel(row, table)} ${marks} ${weekTexts().bays(peak)} · ${formatTime(ms)}${tries === 1 ? ' 🎯' : ''}`,
    ];
  });
  const listOf = (heading: string, members: readonly ClubMember[]) =>
    members.length > 0
      ? [`${heading}: ${shortened(members.map((row) => sharedLabel(row, table))).join(', ')}`]
      : [];
  return messageOf(club, [
    `🎡 ${nameInText(club.name)} · ${park().park(parkNumber(date))}`,
    ...shortened(lines),
    ...listOf(`💡 ${t().clearedWithHelp}`, helped),
    ...listOf(`💤 ${t().yetToPlay}`, isToday ? waiting : []),
  ]);
}

export function weekRecap({ club, date, week }: ClubAnswer): ShareMessage {
  const lines = week
    .filter(({ points }) => points > 0)
    .map((row) => {
      const tieBreak = tieBreakOf(row, week);
      return `${placeOf(row.rank)} ${sharedLabel(row, week)} ${weekTexts().points(row.points)}${tieBreak ? ` (${tieBreak})` : ''}`;
    });
  return messageOf(club, [`🏆 ${nameInText(club.name)} · ${formatWeek(date)}`, ...shortened(lines)]);
}

function sharedLabel(member: ClubMember, among: readonly ClubMember[]): string {
  return nameInText(member.name) + labelOf(member, among).slice(member.name.length);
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
