import { PRISM_STARS } from '../../../../engine/prism/facts.ts';
import { syncStore } from '../../../online/sync-store.ts';
import { prismStars } from './record.ts';

syncStore(PRISM_STARS, prismStars.store);
