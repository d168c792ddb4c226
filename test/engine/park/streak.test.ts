import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestStreakOf, mergeVisits, streakOf, visitAt, visitSchema } from '../../../engine/park/streak.ts';
import { addDays, dateInKorea } from '../../../engine/site/calendar.ts';

const HOUR_MS = 3_600_000;
const ZONES = `America/New_York America/Sao_Paulo Europe/London Asia/Seoul America/Los_Angeles Asia/Kathmandu
  Australia/Lord_Howe America/Santiago Pacific/Kiritimati Pacific/Pago_Pago Pacific/Auckland Etc/GMT+12`.split(
  /\s+/,
);
const CLOCKS = new Map(
  ZONES.map((timeZone) => [
    timeZone,
    new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
  ]),
);
const NOTHING = { streakDates: [], visits: {} };

function offsetIn(zone: string, atMs: number): number {
  const [, sign = '+', hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(CLOCKS.get(zone).format(atMs)) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

const localDate = (zone: string, atMs: number) =>
  new Date(atMs + offsetIn(zone, atMs) * 60_000).toISOString().slice(0, 10);

function momentIn(zone: string, date: string, hour: number): number {
  const wallMs = Date.parse(date) + hour * HOUR_MS;
  return wallMs - offsetIn(zone, wallMs - offsetIn(zone, wallMs) * 60_000) * 60_000;
}

function merge(a, b) {
  const visits = { ...a.visits };
  for (const date of Object.keys(b.visits)) visits[date] = mergeVisits(b.visits[date], a.visits[date]);
  return { streakDates: [...new Set([...a.streakDates, ...b.streakDates])], visits };
}

/** Opens the game, and clears the park that is open. */
function play(facts, zone: string, atMs: number) {
  const date = dateInKorea(atMs);
  return merge(facts, {
    streakDates: [date],
    visits: { [date]: visitSchema.parse(visitAt(atMs, offsetIn(zone, atMs))) },
  });
}

const shown = (facts, zone: string, atMs: number) =>
  streakOf(facts, dateInKorea(atMs), visitAt(atMs, offsetIn(zone, atMs)));

function releasedStreak(dates: string[], today: string): number {
  let streak = 0;
  for (
    let day = dates.includes(today) ? today : addDays(today, -1);
    dates.includes(day);
    day = addDays(day, -1)
  )
    streak++;
  return streak;
}

const zone = fc.constantFrom(...ZONES);
/** Each is shortly before several zones change their clocks. */
const start = fc.constantFrom('2026-03-02', '2026-03-25', '2026-08-31', '2026-09-24', '2026-10-22');
const hour = fc.oneof(
  fc.constantFrom(0.01, 23.99),
  fc.nat(95).map((quarter) => quarter / 4),
);

test('a week at 08:00 or 20:00 is a streak of seven days, for every choice in four zones', () => {
  for (const home of ZONES.slice(0, 4)) {
    for (let evenings = 0; evenings < 2 ** 7; evenings++) {
      const moments = [0, 1, 2, 3, 4, 5, 6].map((day) =>
        momentIn(home, addDays('2026-03-05', day), (evenings >> day) & 1 ? 20 : 8),
      );
      expect(
        shown(
          moments.reduce((facts, atMs) => play(facts, home, atMs), NOTHING),
          home,
          moments[6],
        ),
      ).toBe(7);
    }
  }
});

test('opening the game on each day of one’s own calendar keeps the streak, through travel and on two devices', () => {
  const day = fc.record({
    hour,
    flightTo: fc.option(zone, { freq: 2 }),
    device: fc.nat(1),
    syncs: fc.boolean(),
  });
  fc.assert(
    fc.property(
      zone,
      start,
      fc.array(day, { minLength: 2, maxLength: 16, size: 'max' }),
      (home, from, days) => {
        const devices = [NOTHING, NOTHING];
        const lived = new Set<string>();
        let [where, atMs, streak] = [home, momentIn(home, from, 12), 0];
        for (const { hour, flightTo, device, syncs } of days) {
          // The next day on the calendar. A flight east may land on a later one, and one west repeats a day.
          const next = addDays(localDate(where, atMs), 1);
          where = flightTo ?? where;
          const landed = localDate(where, atMs + 1);
          const [, date] = [landed, next].sort();
          atMs = Math.max(atMs + 1, momentIn(where, date, hour));
          if (localDate(where, atMs) > date) atMs -= HOUR_MS;

          const account = merge(devices[0], devices[1]);
          expect(shown(account, where, atMs)).toBeGreaterThanOrEqual(streak);
          devices[device] = play(syncs ? account : devices[device], where, atMs);
          lived.add(localDate(where, atMs));
          streak = shown(merge(devices[1], devices[0]), where, atMs);
          expect(streak).toBeGreaterThanOrEqual(lived.size);
          expect(bestStreakOf(merge(devices[0], devices[1]), dateInKorea(atMs))).toBe(streak);
        }
      },
    ),
    { seed: 25, numRuns: 400 },
  );
});

test('a flight that swallows a day keeps the streak, and a day missed at home ends it', () => {
  const before = play(NOTHING, 'America/New_York', momentIn('America/New_York', '2026-05-01', 8));
  expect(shown(before, 'Asia/Seoul', momentIn('Asia/Seoul', '2026-05-03', 20))).toBe(1);
  expect(shown(before, 'America/New_York', momentIn('America/New_York', '2026-05-02', 23))).toBe(1);
  expect(shown(before, 'America/New_York', momentIn('America/New_York', '2026-05-03', 8))).toBe(0);
});

test('no released streak gets shorter, and in Korea each is what it was', () => {
  const visit = fc.record({ afterHours: fc.integer({ min: 1, max: 45 }), zone, isKept: fc.boolean() });
  fc.assert(
    fc.property(fc.array(visit, { maxLength: 20, size: 'max' }), (visits) => {
      let [abroad, inKorea, atMs] = [NOTHING, NOTHING, Date.parse('2026-03-02')];
      for (const { afterHours, zone, isKept } of visits) {
        atMs += afterHours * HOUR_MS;
        const released = releasedStreak(abroad.streakDates, dateInKorea(atMs));
        expect(shown(abroad, zone, atMs)).toBeGreaterThanOrEqual(released);
        expect(shown(inKorea, 'Asia/Seoul', atMs)).toBe(released);
        const unvisited = { streakDates: [dateInKorea(atMs)], visits: {} };
        abroad = isKept ? play(abroad, zone, atMs) : merge(abroad, unvisited);
        inKorea = isKept ? play(inKorea, 'Asia/Seoul', atMs) : merge(inKorea, unvisited);
      }
    }),
    { seed: 25, numRuns: 200 },
  );
});

test('the best streak is the longest run, and leaves out dates still to come', () => {
  const streakDates = [1, 2, 3, 5, 6, 11, 12, 13, 14].map((day) => addDays('2026-02-28', day));
  expect(bestStreakOf({ streakDates, visits: {} }, '2026-03-10')).toBe(3);
});
