import { createWorker } from './app.ts';

export { Caretaker, Counter, DayRanking, RaceRoom, Registrar } from './app.ts';

export default createWorker(() => Date.now());
