import { createWorker } from './app.ts';

export { Counter, DayRanking, RaceRoom, Registrar } from './app.ts';

export default createWorker(() => Date.now());
