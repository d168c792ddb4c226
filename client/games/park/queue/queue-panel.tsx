import { useLayoutEffect } from 'preact/hooks';
import { countGuests, type Group } from '../../../../engine/park/queue.ts';
import { interceptBack } from '../../../ui/navigation.ts';
import { describeGroup } from '../play/narration.ts';
import { t } from '../play/strings.ts';
import { Shape } from '../shape.tsx';
import type { Box } from '../view.ts';
import './queue-panel.css';

interface QueuePanelProps {
  readonly queue: readonly Group[];
  /** The most that it may cover. */
  readonly room: Box;
  readonly onClose: () => void;
}

/** Every waiting group in reading order, the next to enter the plaza first. */
export function QueuePanel({ queue, room, onClose }: QueuePanelProps) {
  useLayoutEffect(() => interceptBack(onClose), []);
  return (
    <section
      class="queue-panel toy tone-cream"
      style={{ left: room.x, top: room.y, width: room.width, maxHeight: room.height }}
      aria-label={t().wholeQueue}
    >
      <p role="status">{t().inQueue(countGuests(queue))}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long queue */}
      <ol tabIndex={0} aria-label={t().wholeQueue} data-scrolls>
        {queue.map((group) => (
          <li
            key={group.id}
            aria-label={describeGroup(group)}
            data-color={group.color}
            data-size={group.size}
          >
            {Array.from({ length: group.size }, (_, guest) => (
              <Shape key={guest} color={group.color} />
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
