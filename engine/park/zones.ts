import { present } from '../core/result.ts';
import { parkNumber } from '../site/calendar.ts';

/** The campaign's zones, in the order they are played. */
export const ZONES = ['gate', 'garden', 'lake', 'hill', 'valley', 'night'] as const;
export type Zone = (typeof ZONES)[number];

export const LEVELS_PER_ZONE = 10;
export const LEVEL_COUNT = ZONES.length * LEVELS_PER_ZONE;

export function isLevelNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LEVEL_COUNT;
}

export function zoneOfLevel(number: number): Zone {
  return present(ZONES[Math.floor((number - 1) / LEVELS_PER_ZONE)], `the zone of level ${number}`);
}

/** The daily park visits the zones in turn. */
export function zoneOfDay(date: string): Zone {
  return present(ZONES[(parkNumber(date) - 1) % ZONES.length], `the zone of ${date}`);
}

/** Of the campaign's levels in order, the number of the one in each zone that the bot clears least often. */
export function hardestLevels(
  levels: readonly { readonly bot: { plays: number; clears: number } }[],
): number[] {
  return ZONES.map((_, zone) => {
    const first = zone * LEVELS_PER_ZONE;
    const rates = levels.slice(first, first + LEVELS_PER_ZONE).map(({ bot }) => bot.clears / bot.plays);
    return first + rates.lastIndexOf(Math.min(...rates)) + 1;
  });
}
