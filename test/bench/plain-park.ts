/**
 * The solver's search and the bot, written plainly over the public move function. The benchmark times the packed ones
 * against these, and the tests hold their answers equal.
 */
import type { Random } from '../../engine/core/random.ts';
import type { Move } from '../../engine/park/moves.ts';
import { formatQueue } from '../../engine/park/queue.ts';
import { applyMove } from '../../engine/park/rules.ts';
import { countParked, type DepotRide, isCleared, type ParkState } from '../../engine/park/state.ts';

function after(state: ParkState, move: Move): ParkState | undefined {
  const step = applyMove(state, move);
  return step.ok ? step.value.state : undefined;
}

function sendsOf(state: ParkState, rides: readonly DepotRide[]): ParkState[] {
  return rides.flatMap(({ id }) => after(state, { type: 'send', ride: id }) ?? []);
}

/** The position after each legal slide of at most `reach` cells, by ride and then by ascending distance. */
export function slidesOf(state: ParkState, reach = Infinity): ParkState[] {
  const slides = (ride: string, step: number): ParkState[] => {
    const found: ParkState[] = [];
    for (let cells = 1; cells <= reach; cells++) {
      const next = after(state, { type: 'slide', ride, distance: cells * step });
      if (!next) break;
      found.push(next);
    }
    return found;
  };
  return state.depot
    .filter(({ rail }) => rail)
    .flatMap(({ id }) => [...slides(id, -1).reverse(), ...slides(id, 1)]);
}

/** For each ride that can be got out, now or after slides, the position once it has been sent. */
function exitsOf(state: ParkState): Map<string, ParkState> {
  const keyOf = ({ depot }: ParkState): string => depot.map(({ rail, at }) => (rail ? at : '')).join(' ');
  const exits = new Map<string, ParkState>();
  const arrangements = new Map([[keyOf(state), state]]);
  for (const arrangement of arrangements.values()) {
    for (const { id } of state.depot) {
      const sent = exits.has(id) ? undefined : after(arrangement, { type: 'send', ride: id });
      if (sent) exits.set(id, sent);
    }
    if (exits.size === state.depot.length) break;
    for (const next of slidesOf(arrangement, 1)) {
      if (!arrangements.has(keyOf(next))) arrangements.set(keyOf(next), next);
    }
  }
  return exits;
}

function search(state: ParkState, bays: number, seen: Set<string>): string[] | undefined {
  if (isCleared(state)) return [];
  const freeBays = bays - countParked(state.bays);
  if (freeBays <= 0) return undefined;
  const parked = state.bays.flatMap((ride) => (ride ? ride.color + ride.freeSeats : [])).sort();
  const key = [state.depot.map(({ id }) => id), parked, formatQueue(state.plaza), state.queue.length].join(
    '|',
  );
  if (seen.has(key)) return undefined;
  seen.add(key);

  const exits = exitsOf(state);
  const urgency = ({ color }: DepotRide): number =>
    color === state.plaza[0]?.color ? 2 : Number(state.plaza.some((group) => group.color === color));
  for (const ride of [...state.depot].sort((a, b) => urgency(b) - urgency(a))) {
    const sent = exits.get(ride.id);
    if (!sent || (freeBays === 1 && urgency(ride) === 0)) continue;
    const rest = search(sent, bays, seen);
    if (rest) return [ride.id, ...rest];
  }
  return undefined;
}

/** The lowest peak that clears, and the order of sends. */
export function plainSolve(state: ParkState): { peak: number; order: string[] } | undefined {
  for (let peak = Math.max(state.peak, 1); peak <= state.bays.length; peak++) {
    const order = search(state, peak, new Set());
    if (order) return { peak, order };
  }
  return undefined;
}

function plainTurn(state: ParkState, random: Random): ParkState | undefined {
  if (!state.bays.includes(null)) return undefined;
  const colors = [...state.plaza, ...state.queue.slice(0, 3)].map(({ color }) => color);
  const wanted = state.depot.filter(({ hidden, color }) => !hidden && colors.includes(color));
  for (const rides of [wanted, state.depot]) {
    const sends = sendsOf(state, rides);
    if (sends.length > 0) return random.pick(sends);
    const pairs = slidesOf(state).flatMap((slid) => sendsOf(slid, rides));
    if (pairs.length > 0) return random.pick(pairs);
  }
  return undefined;
}

/** How many plays cleared at each peak. */
export function plainBot(start: ParkState, plays: number, random: Random): number[] {
  const clearsByPeak = [0, ...start.bays.map(() => 0)];
  for (let play = 0; play < plays; play++) {
    let state: ParkState | undefined = start;
    while (state && !isCleared(state)) state = plainTurn(state, random);
    if (state) clearsByPeak[state.peak] = (clearsByPeak[state.peak] ?? 0) + 1;
  }
  return clearsByPeak;
}
