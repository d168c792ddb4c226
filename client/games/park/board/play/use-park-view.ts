import { useEffect, useRef, useState } from 'preact/hooks';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { playSound } from '../../../../platform/audio/sound.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { vibrate } from '../../../../platform/vibration.ts';
import { loadScene } from '../load-scene.ts';
import { cueSound } from '../sounds.ts';
import type { Cue, ParkView, ParkViewOptions } from '../view.ts';
import { enterZone, type Visit } from '../whereabouts.ts';

const VIBRATIONS: Partial<Record<Cue['type'], readonly number[]>> = {
  bump: [25],
  denied: [12, 50, 12],
  depart: [12],
  'filled-at-once': [15, 40, 30],
  chain: [15, 40, 15, 40, 45],
  firework: [18],
};

interface Options extends Pick<ParkViewOptions, 'zone' | 'extraBay' | 'onGesture'> {
  readonly currentState: () => ParkState;
  /** Called with the view once it can be played, and with nothing just before it is destroyed. */
  readonly onView: (view: ParkView | undefined) => void;
}

/** Keeps a park's picture in the `host` element, fitted to `frame`, while the component is mounted. */
export function useParkView({ currentState, onView, ...options }: Options) {
  const host = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<'not-loaded' | 'cannot-draw'>();
  const isCalm = reducedMotion.value;

  useEffect(() => {
    const visit: Visit = { zone: options.zone };
    const leaveZone = enterZone(visit);
    let isWanted = true;

    async function create(): Promise<void> {
      const scene = await loadScene().catch(() => setFailure('not-loaded'));
      if (!scene || !isWanted || !host.current || !frame.current) return;
      const state = currentState();
      const made = await scene.createParkView({
        ...options,
        host: host.current,
        frame: frame.current,
        state,
        reducedMotion: isCalm,
        onCue(cue) {
          playSound(cueSound(cue));
          const pattern = VIBRATIONS[cue.type];
          if (pattern) vibrate(pattern);
        },
      });
      if (!isWanted) return made.destroy();
      visit.view = made;
      if (currentState() !== state) made.show(currentState());
      // Tests and benchmarks read the picture from here.
      Object.assign(host.current, { parkView: made });
      onView(made);
    }

    create().catch(() => setFailure('cannot-draw'));
    return () => {
      isWanted = false;
      onView(undefined);
      leaveZone();
      visit.view?.destroy();
    };
  }, [isCalm]);

  return { host, frame, failure };
}
