import { createHash } from 'node:crypto';
import { parkNumber } from '../../../engine/site/calendar.ts';
import { shardOf, suffixOf } from '../../../worker/db/shard-names.ts';
import { packScore } from '../../../worker/ranking/packed-score.ts';
import { Visitor } from '../support.ts';

let made = 0;

/** Signed-in players in a chosen shard, which signing up would leave to chance. */
export async function addPlayers(server, names: readonly string[], shard = 0) {
  const players = names.map((name) => {
    const id = `${++made}`.padStart(12, '0') + suffixOf(shard);
    const token = id.padEnd(32, 'T');
    const hash = createHash('sha256').update(token).digest('base64');
    return Object.assign(new Visitor(server), { id, name, hash, cookie: `session=${id}.${token}` });
  });
  const rows = JSON.stringify(players.map(({ id, name, hash }) => [id, name, hash]));
  for (const insert of [
    'players (id, name, recovery_hash) select value ->> 0, value ->> 1, value ->> 2',
    'sessions (player_id, token_hash, expires_at_ms) select value ->> 0, value ->> 2, 4e12',
  ])
    await server.shard(shard).sql(`insert into ${insert} from json_each(?)`, rows);
  return players;
}

/** Results of players of one shard, as if they had been sent. They seat nobody. */
export function addResults(server, results) {
  const rows = results.map(({ id, date, stars = 3, peak = 2, ms = 60_000, tries = 2 }) => [
    id,
    parkNumber(date),
    packScore({ stars, peak, ms }),
    tries,
  ]);
  return server
    .shard(shardOf('playerId', results[0]?.id ?? ''))
    .sql(
      'insert into entries (player_id, day, score, tries, arrival) select value ->> 0, value ->> 1, value ->> 2, value ->> 3, 0 from json_each(?)',
      JSON.stringify(rows),
    );
}

export const leagueOf = async (player) => (await player.get('/api/me/league')).json.league;
export const tierOf = async (player) => (await player.get('/api/me/tier')).json;
