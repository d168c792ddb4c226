import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, times } from '../../../../art/math.ts';
import type { Group } from '../../../../engine/park/queue.ts';
import { followDrag } from '../../../editor/drag.ts';
import { useCommands } from '../../../platform/input/commands.ts';
import { nearestToward } from '../../../platform/input/nearest.ts';
import { board as play } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Shape } from '../board/marks/shape.tsx';

interface QueueLineProps {
  readonly groups: readonly Group[];
  readonly chosen: number | undefined;
  readonly onChoose: (index: number) => void;
  readonly onMove: (from: number, to: number) => void;
}

/** The whole queue, head first, as one tab stop. A group is dragged, or moved with Shift and an arrow. */
export function QueueLine({ groups, chosen, onChoose, onMove }: QueueLineProps) {
  const line = useRef<HTMLFieldSetElement>(null);
  const [drag, setDrag] = useState<{ readonly from: number; readonly to: number }>();
  const tokens = () => [...(line.current?.querySelectorAll('button') ?? [])];
  const hadFocus = line.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    const token = tokens()[chosen ?? -1];
    if (hadFocus) token?.focus({ preventScroll: true });
    token?.scrollIntoView({ block: 'nearest' });
  }, [chosen, groups.length]);

  useCommands((command) => {
    const all = tokens();
    const focused = all.find((token) => token === document.activeElement);
    if (command.type !== 'direction' || !focused) return false;
    const { heading, shifted } = command;
    const from = all.indexOf(focused);
    const boxOf = (token: Element) => token.getBoundingClientRect();
    const others = all.filter((token) => token !== focused);
    const next =
      heading === 'left' || heading === 'right'
        ? all[from + (heading === 'left' ? -1 : 1)]
        : nearestToward(boxOf(focused), heading, others, boxOf);
    if (next && shifted) onMove(from, all.indexOf(next));
    else if (next) onChoose(all.indexOf(next));
    return next !== undefined || shifted;
  });

  const press = (from: number, event: PointerEvent): void => {
    let to = from;
    followDrag(event, {
      onMove({ x, y }) {
        const under = document.elementFromPoint(x, y);
        const index = tokens().findIndex((token) => token.contains(under));
        if (index >= 0) to = index;
        setDrag({ from, to });
      },
      onEnd(dropped) {
        setDrag(undefined);
        if (dropped) onMove(from, to);
      },
    });
  };
  const dragClass = (index: number): string | undefined => {
    if (index === drag?.from) return 'queue-lifted';
    return index === drag?.to ? `queue-${drag.to < drag.from ? 'before' : 'after'}` : undefined;
  };

  const stop = clamp(chosen ?? 0, 0, groups.length - 1);
  return (
    <fieldset ref={line} class="queue-line" aria-label={play().narration.queue}>
      {groups.length === 0 && <p class="soft">{t().nobodyYet}</p>}
      {groups.map(({ color, size }, index) => (
        <button
          key={index}
          type="button"
          class={dragClass(index)}
          tabIndex={index === stop ? 0 : -1}
          aria-label={`${index + 1}: ${play().narration.group(play().narration.colors[color], size)}`}
          aria-pressed={index === chosen}
          data-size={size}
          onClick={() => onChoose(index)}
          onPointerDown={(event) => press(index, event)}
        >
          {times(size, (guest) => (
            <Shape key={guest} color={color} />
          ))}
        </button>
      ))}
    </fieldset>
  );
}
