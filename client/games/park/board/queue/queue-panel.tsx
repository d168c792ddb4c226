import { countGuests, type Group } from '../../../../../engine/park/queue.ts';
import { board as t } from '../../../../texts/first.ts';
import { Shape } from '../marks/shape.tsx';
import { describeGroup } from '../narration.ts';
import './queue-panel.css';

/** Every waiting group in reading order, the next to enter the plaza first. */
export function QueuePanel({ queue }: { readonly queue: readonly Group[] }) {
  return (
    <>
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
    </>
  );
}
