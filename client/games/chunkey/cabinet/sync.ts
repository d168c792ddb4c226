import { LEVEL_BESTS, RUNG_BESTS } from '../../../../engine/chunkey/facts.ts';
import { syncStore } from '../../../online/sync-store.ts';
import { bestResults, rungResults } from './record.ts';

syncStore(LEVEL_BESTS, bestResults);
syncStore(RUNG_BESTS, rungResults);
