import { mondayOf } from '../../engine/site/calendar.ts';
import type { Card } from '../../worker/visits/types.ts';

/** The fullest lines that a result can have: a place in a whole league, and in three clubs with long names. */
export function fullCard(date: string): Pick<Card, 'league' | 'clubs'> {
  const table = Array.from({ length: 30 }, (_, at) => ({
    name: `Guest ${at}`,
    you: at === 1,
    rank: at + 1,
    points: 30 - at,
    bays: 8,
    ms: 400_000,
    days: 2,
  }));
  const clubs = ['Wednesday Walking Club', '3학년 2반', 'Larks'].map((name, at) => ({
    id: `club${at}`,
    name,
    invite: '',
    rank: 12 - at,
    played: 24 - at,
    members: 50,
  }));
  return { league: { tier: 4, from: mondayOf(date), table, hasToday: true, gained: 12 }, clubs };
}
