import { CAT_STARS } from '../../../../engine/cat/facts.ts';
import { syncStore } from '../../../online/sync-store.ts';
import { catStars } from './record.ts';

syncStore(CAT_STARS, catStars.store);
