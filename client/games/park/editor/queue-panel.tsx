import { useState } from 'preact/hooks';
import { RECIPE_RANGES } from '../../../../engine/park/generator/recipe.ts';
import { type Color, MAX_GROUP_SIZE } from '../../../../engine/park/pieces.ts';
import { parseQueue } from '../../../../engine/park/queue.ts';
import { withDealing, withQueue } from '../../../../engine/park/workshop/edit.ts';
import { moveGroup, seatsLeftOver, spliceQueue } from '../../../../engine/park/workshop/edit-queue.ts';
import type { Dealing } from '../../../../engine/park/workshop/sketch.ts';
import { Slider } from '../../../editor/slider.tsx';
import { Stepper } from '../../../editor/stepper.tsx';
import { Tool } from '../../../editor/tool.tsx';
import { shortcutOf } from '../../../platform/input/keyboard.ts';
import { board as play } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Choice } from '../../../ui/controls/choice.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { draft } from './draft.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { ColorKeys, colorOfKey } from './pickers.tsx';
import { QueueLine } from './queue-line.tsx';
import './queue-panel.css';

const deal = (changes: Partial<Dealing>, gesture?: string): void =>
  draft.edit((sketch) => withDealing(sketch, changes), gesture);

/** The queue, dealt to fit the depot or arranged by hand. Choosing a group brings up the tools for the latter. */
export function QueuePanel({ say }: { readonly say: (text: string) => void }) {
  const { board, dealing } = draft.value;
  const groups = parseQueue(board.queue);
  const [index, setIndex] = useState<number>();
  const group = groups[index ?? -1];
  const chosen = group?.id;

  const arrange = (change: (queue: string) => string, nextIndex: number): void => {
    draft.edit((sketch) => withQueue(sketch, change(sketch.board.queue)));
    const after = parseQueue(draft.value.board.queue);
    const next = after[Math.min(nextIndex, after.length - 1)];
    setIndex(next?.id);
    if (next)
      say(`${next.id + 1}: ${play().narration.group(play().narration.colors[next.color], next.size)}`);
  };
  const move = (from: number, to: number): void => arrange((queue) => moveGroup(queue, from, to), to);
  const add = (color: Color): void => {
    const at = (chosen ?? groups.length - 1) + 1;
    arrange((queue) => spliceQueue(queue, at, 0, { color, size: 1 }), at);
  };
  const remove = (): void =>
    group && arrange((queue) => spliceQueue(queue, group.id, 1), Math.max(0, group.id - 1));
  const resize = (size: number): void =>
    group && arrange((queue) => spliceQueue(queue, group.id, 1, { ...group, size }), group.id);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const color = colorOfKey(event.code);
    if (color) add(color);
    else if (event.code === 'Delete' || event.code === 'Backspace') remove();
    else if (shortcutOf(event) === 'KeyG' && group) resize((group.size % MAX_GROUP_SIZE) + 1);
    else return;
    event.preventDefault();
  };

  const step = (by: 1 | -1) => (
    <Tool
      isNamed
      label={by < 0 ? t().earlier : t().later}
      isDisabled={!group || !groups[group.id + by]}
      onClick={() => group && move(group.id, group.id + by)}
    >
      <Icon name={by < 0 ? 'back' : 'next'} />
    </Tool>
  );
  return (
    <fieldset class="queue" aria-label={t().panels.queue} onKeyDown={onKeyDown}>
      <div class="queue-mode">
        <Choice
          label={t().queueMode}
          value={dealing.isAutomatic ? 'automatic' : 'byHand'}
          options={t().queueModes}
          onChange={(mode) => {
            setIndex(undefined);
            deal({ isAutomatic: mode === 'automatic' });
          }}
        />
        <Button
          tone="green"
          size="small"
          icon={PARK_GLYPHS.shuffle}
          label={t().shuffle}
          onClick={() => {
            setIndex(undefined);
            deal({ isAutomatic: true, seed: dealing.seed + 1 });
          }}
        />
      </div>
      <QueueLine groups={groups} chosen={chosen} onChoose={setIndex} onMove={move} />
      {dealing.isAutomatic && !group ? (
        <DealingSliders dealing={dealing} />
      ) : (
        <>
          <ColorKeys
            labelOf={(color) => t().addGuest(play().narration.colors[color], seatsLeftOver(board, color))}
            badgeOf={(color) => seatsLeftOver(board, color)}
            onPick={add}
          />
          <fieldset class="tools toys-tools" aria-label={t().chosenGroup}>
            {step(-1)}
            {step(1)}
            <Stepper
              label={t().groupSize}
              value={group?.size ?? 1}
              min={1}
              max={group ? MAX_GROUP_SIZE : 1}
              onChange={resize}
            />
            <Tool isNamed class="toys-remove" label={t().remove} isDisabled={!group} onClick={remove}>
              <Icon name={GLYPHS.trash} />
            </Tool>
          </fieldset>
        </>
      )}
    </fieldset>
  );
}

function DealingSliders({ dealing }: { readonly dealing: Dealing }) {
  return (
    <div class="queue-sliders">
      {(['open', 'streakPercent', 'groupPercent'] as const).map((name) => (
        <Slider
          key={name}
          {...RECIPE_RANGES[name]}
          label={t().recipe.settings[name]}
          unit={name === 'open' ? '' : '%'}
          step={name === 'open' ? 1 : 5}
          value={dealing[name]}
          onInput={(value) => deal({ [name]: value }, name)}
        />
      ))}
    </div>
  );
}
