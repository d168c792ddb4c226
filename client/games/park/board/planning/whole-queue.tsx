import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countGuests, type Group } from '../../../../../engine/park/queue.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { board } from '../../../../texts/first.ts';
import { planning as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { interceptBack } from '../../../../ui/navigation.ts';
import { Shape } from '../marks/shape.tsx';
import type { Areas, Box, ParkView } from '../view.ts';
import { type Run, runsOf } from './runs.ts';
import './whole-queue.css';

const GAP_PX = 4;
/** The least room that holds a daily park's queue at a size that can be read. */
const LEAST_ROOM = { width: 100, height: 56, area: 26_000 };
/** The shapes are as large as lets all of them fit. Below the least, the list scrolls. */
const SHAPE_PX = { most: 24, least: 12 };

interface WholeQueueProps {
  readonly queue: readonly Group[];
  readonly view: ParkView;
  /** The groups that the previewed ride would take. */
  readonly taken: readonly Group[];
}

/** Every waiting guest, the next to enter first. It stays up where there is room, and elsewhere opens over the queue. */
export function WholeQueue({ view, ...list }: WholeQueueProps) {
  const areas = view.areas();
  const spare = spareRoom(areas);
  if (!spare) return <OpeningQueue {...list} areas={areas} />;
  return (
    list.queue.length > 0 && (
      <Panel {...list} room={spare} place={spare.x < areas.queue.x ? 'beside' : 'above'} />
    )
  );
}

/** On a wide screen, the lawn above the queue or else beside it. */
function spareRoom({ isWide, free, queue, avenue }: Areas): Box | undefined {
  const top = free.y + GAP_PX;
  const above = { ...queue, y: top, height: queue.y - top - 2 * GAP_PX };
  const width = Math.min(queue.width, queue.x - free.x - 2 * GAP_PX);
  const beside = { x: queue.x - width - GAP_PX, y: top, width, height: avenue.y - top };
  const isEnough = ({ width, height }: Box): boolean =>
    width >= LEAST_ROOM.width && height >= LEAST_ROOM.height && width * height >= LEAST_ROOM.area;
  return isWide ? [above, beside].find(isEnough) : undefined;
}

/** An unseen button over the queue, which then becomes the button that closes it. The plaza and the bays stay in sight. */
function OpeningQueue({ areas, ...list }: Omit<WholeQueueProps, 'view'> & { readonly areas: Areas }) {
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

  const { queue, free, isWide } = areas;
  const x = Math.max(free.x + GAP_PX, queue.x - queue.width / 4);
  const right = queue.x + queue.width + (isWide ? 0 : queue.x - x);
  const room = { x, y: free.y, width: right - x, height: queue.y + queue.height - free.y };
  return (
    <>
      <button
        type="button"
        class={isOpen ? 'queue-close' : 'queue-button'}
        style={
          isOpen
            ? { left: right, top: room.y }
            : { left: queue.x, top: queue.y, width: queue.width, height: queue.height }
        }
        aria-label={board().wholeQueue}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen && (
          <span class="toy tone-coral inked">
            <Icon name="close" />
          </span>
        )}
      </button>
      {isOpen && <Panel {...list} room={room} place="over" />}
    </>
  );
}

interface PanelProps extends Omit<WholeQueueProps, 'view'> {
  readonly room: Box;
  /** Where it is, from the queue in the picture. */
  readonly place: 'above' | 'beside' | 'over';
}

function Panel({ queue, taken, room, place }: PanelProps) {
  const list = useRef<HTMLDivElement>(null);
  // The size holds while the queue shortens, so that the shapes do not change under the player's eye with every move.
  const longest = useRef(0);
  longest.current = Math.max(longest.current, queue.length);
  useLayoutEffect(() => {
    const element = list.current;
    for (let size = SHAPE_PX.most; element && size >= SHAPE_PX.least; size--) {
      element.style.fontSize = `${size}px`;
      if (element.scrollHeight <= element.clientHeight) break;
    }
  }, [room.width, room.height, longest.current]);
  const noteMore = (): void => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = list.current ?? {};
    list.current?.toggleAttribute('data-more', scrollHeight - scrollTop > clientHeight + GAP_PX);
  };
  useLayoutEffect(noteMore);

  return (
    <section
      class="queue-panel"
      style={{ left: room.x, top: room.y, width: room.width, height: room.height }}
      aria-label={board().wholeQueue}
      data-place={place}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long queue */}
      <div ref={list} class="toy tone-cream" tabIndex={0} onScroll={noteMore} data-scrolls>
        <p>{t().inQueue(countGuests(queue))}</p>
        <ol>
          {runsOf(queue).map((run) => (
            <RunOfGuests key={run.groups.at(-1)?.id} run={run} taken={taken} />
          ))}
        </ol>
      </div>
    </section>
  );
}

function RunOfGuests({ run, taken }: { readonly run: Run; readonly taken: readonly Group[] }) {
  const { color, isGroup, groups } = run;
  const guests = countGuests(groups);
  const boarding = countGuests(groups.filter((group) => taken.includes(group)));
  const { colors, group, guests: several } = board().narration;
  return (
    <li
      aria-label={isGroup ? group(colors[color], guests) : several(colors[color], guests)}
      style={{ '--taken': `${(100 * boarding) / guests}%` }}
      data-color={color}
      data-guests={guests}
      data-group={isGroup}
      data-taken={boarding > 0}
    >
      {Array.from({ length: isGroup ? guests : 1 }, (_, guest) => (
        <Shape key={guest} color={color} />
      ))}
      {!isGroup && guests > 1 && <span aria-hidden="true">{guests}</span>}
    </li>
  );
}
