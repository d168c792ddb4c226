import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Booster } from '../../../../../engine/park/pieces.ts';
import { previewOf } from '../../../../../engine/park/preview.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { planning as t } from '../../../../texts/park.ts';
import type { ParkView } from '../view.ts';
import { overlayOf } from './overlay.ts';
import { PreviewLesson } from './preview-lesson.tsx';
import { describePreview, PreviewSign } from './preview-sign.tsx';
import { WholeQueue } from './whole-queue.tsx';
import './planning.css';

interface PlanningAidsProps {
  readonly state: ParkState;
  readonly view: ParkView;
  readonly aiming?: Booster;
  /** Whether the player is free to be taught the preview: nothing else is being pointed out. */
  readonly mayTeach?: boolean;
}

/** All that lets a player plan by looking instead of counting. */
export function PlanningAids({ state, view, aiming, mayTeach }: PlanningAidsProps) {
  // While paint is in hand, a tap on the depot would send nothing.
  const previews = useMemo(() => {
    const type = aiming === 'crane' ? 'crane' : 'send';
    const rides = aiming === 'paint' ? [] : state.depot;
    return rides.map((ride) => ({ ride, preview: previewOf(state, { type, ride: ride.id }) }));
  }, [state, aiming]);
  const { held, hovered, chosen } = view.attention;
  const pointed = held.value ?? hovered.value;
  const shown = previews.find(({ ride }) => ride.id === (pointed ?? chosen.value));
  const taken = shown && 'takes' in shown.preview ? shown.preview.takes : [];

  // The first in the queue is always short of room. Only for a group can that be so while the plaza has places left.
  const [head] = state.queue;
  const keptOut = useCaughtUp(view, state) && head && head.size > 1 ? head : undefined;

  useLayoutEffect(() => {
    view.setOverlay(overlayOf(shown, keptOut));
    return () => view.setOverlay(null);
  }, [view, shown, keptOut]);

  const { queue, avenue } = view.areas();
  return (
    <>
      {keptOut && (
        <p
          class="gate-sign"
          style={{
            left: queue.x + 0.6 * queue.width,
            top: queue.y + 0.75 * queue.height,
            '--park': `${queue.width}px`,
          }}
        >
          {t().noRoom(keptOut.size)}
        </p>
      )}
      <WholeQueue queue={state.queue} view={view} taken={taken} />
      {shown && <PreviewSign {...shown} view={view} />}
      <PreviewLesson
        at={avenue}
        ridesLeft={state.depot.length}
        isWelcome={mayTeach === true && !aiming && !shown}
        isLearnt={held.value !== undefined}
      />
      {/* Each ride's button is described by its preview, so a screen reader says it on reaching the ride. */}
      <div hidden>
        {previews.map(({ ride, preview }) => (
          <p key={ride.id} id={`preview-${ride.id}`}>
            {preview.outcome !== 'refused' && describePreview(preview)}
          </p>
        ))}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {shown && pointed && describePreview(shown.preview)}
      </p>
    </>
  );
}

/** Whether the picture has finished showing this position. */
function useCaughtUp(view: ParkView, state: ParkState): boolean {
  const [shown, setShown] = useState<ParkState>();
  useLayoutEffect(() => void view.settled().then(() => setShown(state)), [view, state]);
  return shown === state;
}
