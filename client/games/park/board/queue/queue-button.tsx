import { useLayoutEffect, useState } from 'preact/hooks';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { board as t } from '../../../../texts/first.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { lazy } from '../../../../ui/lazy.tsx';
import { interceptBack } from '../../../../ui/navigation.ts';
import { FailedPart } from '../../../../ui/notice-screen.tsx';
import type { ParkView } from '../view.ts';

const QueuePanel = lazy(async () => (await import('./queue-panel.tsx')).QueuePanel, {
  loading: <Spinner />,
  failed: <FailedPart />,
});

interface QueueButtonProps {
  readonly state: ParkState;
  readonly view: ParkView;
  /** Changes when the picture has been laid out again. */
  readonly layout: number;
}

/** An unseen button over the queue, which shows all of it and then becomes the button that closes it. Play goes on meanwhile. */
export function QueueButton({ state, view }: QueueButtonProps) {
  const [isOpen, setOpen] = useState(false);
  useCommands(
    (command) => {
      const toggles =
        command.type === 'shortcut' ? command.code === 'KeyQ' : isOpen && command.type === 'cancel';
      if (toggles) setOpen(!isOpen);
      return toggles;
    },
    { first: true },
  );
  useLayoutEffect(() => (isOpen ? interceptBack(() => setOpen(false)) : undefined), [isOpen]);
  const { queue, aboveDepot: room } = view.areas();
  return (
    <>
      <button
        type="button"
        class={isOpen ? 'queue-close button button-small button-icon toy tone-coral inked' : 'queue-button'}
        style={
          isOpen
            ? { left: queue.x + queue.width, top: queue.y }
            : { left: queue.x, top: queue.y, width: queue.width, height: queue.height }
        }
        aria-label={t().wholeQueue}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen && <Icon name="close" />}
      </button>
      {isOpen && (
        <section
          class="queue-panel toy tone-cream"
          style={{ left: room.x, top: room.y, width: room.width, maxHeight: room.height }}
          aria-label={t().wholeQueue}
        >
          <QueuePanel queue={state.queue} />
        </section>
      )}
    </>
  );
}
