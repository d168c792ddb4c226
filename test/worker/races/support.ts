import { afterEach, expect, onTestFinished } from 'vitest';
import { RACE } from '../../../engine/park/race/protocol.ts';
import type { Racer } from '../../support/racer.ts';
import { noonOf, TODAY, useServer } from '../support.ts';

export const MINUTE_MS = 60_000;

export function kept(racer: Racer): Racer {
  onTestFinished(() => racer.socket.terminate());
  return racer;
}

/** A server for a file's races. A test fails if the server has logged an error. */
export function useRaces() {
  const server = useServer();
  afterEach(() => expect(server.logs.filter((line) => /Error in|"error"/.test(line))).toEqual([]));
  let nowMs = noonOf(TODAY);

  /** Moves the stopped clock on, and rings the room's alarm. */
  async function pass(ms: number, code?: string) {
    nowMs += ms;
    await server.setNow(nowMs);
    return code && server.inspectRace(code, true);
  }

  async function startRound(racers: Racer[]) {
    const [host] = racers;
    host.start();
    await host.until(({ countdown }) => countdown?.endsAtMs);
    await pass(RACE.countdownMs, host.code);
    await Promise.all(racers.map((racer) => racer.until(({ round }) => round && !round.isOver)));
    return racers;
  }

  return { server, pass, startRound };
}
