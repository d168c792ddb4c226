// The rules of docs/leagues.md, worked out the slow way. It shares no code with the game, and moves every player every week.

const order = (a: number[], b: number[]) => a.map((value, at) => value - b[at]).find(Boolean) ?? 0;
const scoreOf = ({ stars, peak, ms }) => [-stars, peak, ms];

/** Each member has the week's `results`. */
export function plainTable(members) {
  const all = members.flatMap(({ results }) => results);
  const rows = members.map((member) => {
    const days = member.results.map((own) => {
      const isBest = !all.some((other) => other.date === own.date && order(scoreOf(other), scoreOf(own)) < 0);
      return [-(own.stars + (own.tries === 1 ? 1 : 0) + (isBest ? 1 : 0)), own.peak, own.ms];
    });
    const counted = days.sort(order).slice(0, 5);
    return { member, total: [0, 1, 2].map((at) => counted.reduce((sum, day) => sum + day[at], 0)) };
  });
  return rows.map(({ member, total }) => ({
    member,
    points: 0 - total[0],
    rank: 1 + rows.filter((other) => order(other.total, total) < 0).length,
  }));
}

/** `leagues` lists the members of each table. Everyone else among `players` was away. */
export function endWeek(players, leagues, from: string) {
  for (const members of leagues) {
    for (const { member, rank, points } of plainTable(members)) {
      const [size, { tier }] = [members.length, member];
      const goesUp = (rank - 1) * 5 < size && member.results.length >= 3 && tier < 5;
      const goesDown = (size - rank + 1) * 5 <= size && tier > 1;
      const change = goesUp ? 1 : goesDown ? -1 : 0;
      Object.assign(member, { tier: tier + change, hasDropped: goesDown });
      member.lastWeek = { from, tier, rank, size, points, change };
    }
  }
  for (const player of players.filter((each) => !leagues.flat().includes(each))) {
    if (!player.hasDropped) player.tier = Math.max(1, player.tier - 1);
    player.hasDropped = true;
  }
}
