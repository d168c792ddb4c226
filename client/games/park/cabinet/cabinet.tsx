// The park as the home screen knows it.
import { lazy } from '../../../ui/lazy.tsx';
import { countClears } from '../saves/totals.ts';
import { HomePark } from './home-park.tsx';
import { nextStep } from './next-step.ts';

const News = lazy(async () => (await import('./news.tsx')).News, { loading: null, failed: null });

export const cabinet = { nextStep, countClears, HomePark, News };
