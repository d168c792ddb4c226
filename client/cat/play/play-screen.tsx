import type { ComponentChildren } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Placements, place, placementAt, takeBack } from '../../../engine/cat/placing.ts';
import type { Item, Room } from '../../../engine/cat/room.ts';
import { callCat } from '../../../engine/cat/walk.ts';
import { useCommands } from '../../platform/input/commands.ts';
import { holdRelease } from '../../platform/offline/release.ts';
import { usePauseTriggers } from '../../shell/pause.ts';
import { PauseDialog } from '../../shell/pause-dialog.tsx';
import { useScreen } from '../../shell/ui/screen.tsx';
import { CellGrid, focusCell, focusedCell } from '../../workshop/kit/cell-grid.tsx';
import { LessonDialog } from '../lessons/lesson-card.tsx';
import type { LessonName } from '../lessons/lessons.ts';
import { decorOf } from '../room/decor.ts';
import { Ring, trailOf } from '../room/marks.tsx';
import { Portrait } from '../room/portrait.tsx';
import { RoomView } from '../room/room-view.tsx';
import { modelOfItem, ToyIcon } from '../room/toy.tsx';
import { useCarry } from '../room/use-carry.tsx';
import { t } from '../strings.ts';
import { cellLabeller } from '../wording.ts';
import { Attempt } from './attempt.ts';
import { Dock } from './dock.tsx';
import { Garden } from './garden.tsx';
import { Hud } from './hud.tsx';
import { PointingHand } from './pointing-hand.tsx';
import { RescueDialog } from './rescue-dialog.tsx';
import './play.css';

/** What differs between a room of the game and one from the editor. */
export interface Visit {
  readonly room: Room;
  readonly title: string;
  /** Where leaving leads. */
  readonly parent: string;
  readonly placements: Placements;
  readonly lesson?: LessonName | undefined;
  /** Pawprints show where the cat would go, before it is called. */
  readonly showsWay?: boolean;
  /** A hand shows the solution. */
  readonly isGuided?: boolean;
  readonly onArranged?: (placements: Placements) => void;
  readonly onSolved: (placements: Placements) => void;
  /** The result's ways on. */
  readonly onward: ComponentChildren;
}

export function PlayScreen({ visit }: { readonly visit: Visit }) {
  const { room } = visit;
  const onSolved = useRef(visit.onSolved);
  onSolved.current = visit.onSolved;
  const [attempt] = useState(() => new Attempt(room, visit.placements, (placed) => onSolved.current(placed)));
  const [dialog, setDialog] = useState<LessonName | 'paused' | undefined>(visit.lesson);
  const main = useScreen<HTMLElement>(visit.title);
  const grid = useRef<HTMLTableElement>(null);
  const [placements, phase] = [attempt.placements.value, attempt.phase.value];
  const pause = useCallback(() => setDialog('paused'), []);
  const resume = (): void => setDialog(undefined);

  const lesson = dialog === 'paused' ? undefined : dialog;

  // The cursor starts on the cat, as soon as no card is in the way.
  useLayoutEffect(() => focusCell(grid.current, room.cat), [lesson]);
  useEffect(holdRelease, []);
  useEffect(() => () => attempt.stroll.destroy(), []);
  useEffect(() => attempt.stroll.setPaused(dialog !== undefined), [dialog]);
  useEffect(() => visit.onArranged?.(phase === 'rescued' ? [] : placements), [placements, phase]);
  usePauseTriggers(!dialog && phase !== 'rescued', pause);

  /** Keys go straight on to the room, where the next press is wanted. */
  const chooseByKeys = (item: Item): void => {
    const from = placements.find((placement) => placement.item === item)?.cell;
    attempt.choose(item);
    focusCell(grid.current, from ?? focusedCell(grid.current) ?? room.cat);
  };
  useCommands((command) => {
    if (command.type !== 'shortcut') return false;
    const item = room.inventory.find((_, index) => command.code === `Digit${index + 1}`);
    if (item) chooseByKeys(item);
    else if (command.code === 'KeyC') attempt.callOrReturn();
    else if (command.code === 'KeyR') attempt.restart();
    else return false;
    return true;
  });

  const { carried, pickUp, ghost } = useCarry<Item>(grid, room, (item, cell) =>
    cell ? attempt.put(item, cell) : attempt.choose(item),
  );
  const press = (item: Item | undefined, event: PointerEvent): void => {
    if (item && attempt.canArrange) pickUp(item, event);
  };
  const landing = carried?.cell && place(room, placements, carried.thing.id, carried.cell);
  // The room is shown as it would be if the item were let go now.
  const shown = landing?.ok ? landing.value : carried ? takeBack(placements, carried.thing.id) : placements;
  const way = visit.showsWay && phase === 'arranging' ? trailOf(room, callCat(room, shown)) : undefined;

  return (
    <main
      ref={main}
      class="cat-play"
      data-phase={dialog ? 'paused' : phase}
      style={{ '--lawn': decorOf(room).lawn }}
      tabIndex={-1}
    >
      <Garden />
      <Hud title={visit.title} placed={placements.length} perfectMoves={room.perfect_moves} onPause={pause} />
      <div class="cat-stage">
        <RoomView
          room={room}
          placements={shown}
          stroll={attempt.stroll}
          trail={way}
          hasRoof
          marks={carried?.cell && <Ring cell={carried.cell} tone={landing?.ok ? 'good' : 'bad'} />}
        >
          <CellGrid
            gridRef={grid}
            cols={room.cols}
            rows={room.rows}
            label={t().board}
            labelOf={cellLabeller(room, placements)}
            onTap={(cell) => attempt.tap(cell)}
            onPress={(cell, event) => press(placementAt(placements, cell)?.item, event)}
            onCursor={() => {}}
            onShove={([x, y], [dx, dy]) => {
              const placed = placementAt(placements, [x, y]);
              return placed !== undefined && attempt.put(placed.item, [x + dx, y + dy]);
            }}
          />
        </RoomView>
      </div>
      <Dock attempt={attempt} onPress={press} onKeys={chooseByKeys} onTies={() => setDialog('way')} />
      {carried && !landing?.ok && ghost(<ToyIcon name={modelOfItem(carried.thing)} />)}
      {visit.isGuided && !carried && !dialog && phase === 'arranging' && (
        <PointingHand room={room} placements={placements} />
      )}
      {dialog === 'paused' && (
        <PauseDialog
          parent={visit.parent}
          helpHref="/arcade/cat/help"
          crest={<Portrait room={room} mood="waiting" />}
          onResume={resume}
          onRestart={() => {
            attempt.restart();
            resume();
          }}
        >
          <p class="cat-centred">{visit.title}</p>
        </PauseDialog>
      )}
      {lesson && <LessonDialog name={lesson} onClose={resume} />}
      {phase === 'rescued' && (
        <RescueDialog
          room={room}
          placed={placements.length}
          parent={visit.parent}
          onRetry={() => attempt.restart()}
        >
          {visit.onward}
        </RescueDialog>
      )}
    </main>
  );
}
