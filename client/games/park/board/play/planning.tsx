import { board as t } from '../../../../texts/first.ts';
import { lazy } from '../../../../ui/lazy.tsx';
import { FailedPart } from '../../../../ui/notice-screen.tsx';
import { afterFirstMoment } from '../load-scene.ts';

export const loadPlanning = () => import('../planning/planning-aids.tsx');

/** The preview of a move, the mark at the gate and the whole queue. A first move needs none, so they follow the board. */
export const Planning = lazy(
  async () => {
    await afterFirstMoment();
    return (await loadPlanning()).PlanningAids;
  },
  { loading: null, failed: <NotLoaded /> },
);

function NotLoaded() {
  return (
    <details class="planning-failed toy tone-cream">
      <summary>{t().wholeQueue}</summary>
      <FailedPart />
    </details>
  );
}
