import { dailyLevel } from '../../../engine/park/daily.ts';

export { dailyLevel };

/** The smallest Worker that makes daily parks. */
export default {
  async fetch(request: Request) {
    const dates: string[] = await request.json();
    return Response.json(dates.map(dailyLevel));
  },
};
