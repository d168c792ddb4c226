import { afterEach, beforeEach, expect } from 'vitest';
import { act } from '../../../cli/operator/moderation.ts';
import { bindingOf, shardOf } from '../../../worker/db/shard-names.ts';
import { shardsOf } from '../../cli/support.ts';
import { count, noonOf, signUp, TODAY, useServer, type Visitor } from '../support.ts';

export const SHARDS = 3;

export const homeOf = ({ id }: Visitor) => shardOf('playerId', id);
export const found = async (player: Visitor, name = 'Family') =>
  (await player.send('POST', '/api/clubs', { name })).json.club;
export const join = (player: Visitor, invite: string) => player.send('POST', '/api/clubs/join', { invite });
export const open = (player: Visitor, { id }, query = '') => player.get(`/api/clubs/${id}${query}`);
export const namesIn = async (player: Visitor, club) =>
  (await open(player, club)).json.table.map(({ name }) => name);
export const clubsOf = async (player: Visitor) => (await player.get('/api/me/clubs')).json.clubs;
export const leave = (player: Visitor, { id }) => player.send('DELETE', `/api/clubs/${id}/members/me`);

/** A server for one file's tests, and what they do to it. */
export function useClubs() {
  const server = useServer({ shards: SHARDS });
  beforeEach(() => server.setNow(noonOf(TODAY)));
  afterEach(() => server.setFaults());

  const operate = (type: 'bar' | 'unbar' | 'erase', { id }: Visitor) =>
    act(shardsOf(server, SHARDS), { type }, [id], 0);

  const down = (player: Visitor) =>
    server.setFaults({ [bindingOf(homeOf(player))]: { message: 'D1_ERROR: broken' } });

  async function rowsHolding(text: string) {
    const counts = [0, 1, 2].map((shard) => count(server.shard(shard), `clubs where instr(club, '${text}')`));
    return (await Promise.all(counts)).reduce((sum, each) => sum + each);
  }

  async function playerIn(shard: number, name: string) {
    for (let tries = 0; tries < 300; tries++) {
      const player = await signUp(server, name);
      if (homeOf(player) === shard) return player;
    }
    throw new Error(`Shard ${shard} takes no players`);
  }

  /** A club whose members, in the order of joining, live in shards 1, 2, 0, 1… */
  async function clubOf(...names: string[]) {
    const members = [];
    for (const [at, name] of names.entries()) members.push(await playerIn((at + 1) % SHARDS, name));
    const club = await found(members[0]);
    for (const member of members.slice(1)) expect((await join(member, club.invite)).json).toEqual({ club });
    return { club, members };
  }

  return { server, operate, down, rowsHolding, playerIn, clubOf };
}
