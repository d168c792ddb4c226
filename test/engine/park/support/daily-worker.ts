import { dailyLevel } from '../../../../engine/park/daily.ts';
import { endlessLevel } from '../../../../engine/park/endless/make.ts';
import type { EndlessName } from '../../../../engine/park/endless/name.ts';

export { dailyLevel, endlessLevel };

/** The smallest Worker that makes daily parks and endless boards. */
export default {
  async fetch(request: Request) {
    const boards: (string | EndlessName)[] = await request.json();
    return Response.json(
      boards.map((board) => (typeof board === 'string' ? dailyLevel(board) : endlessLevel(board))),
    );
  },
};
