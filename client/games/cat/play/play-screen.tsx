import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hint } from '../../../../engine/cat/hint.ts';
import { type Placements, place, placementAt, solutionOf, takeBack } from '../../../../engine/cat/placing.ts';
import type { Item, Room } from '../../../../engine/cat/room.ts';
import { callCat } from '../../../../engine/cat/walk.ts';
import { CellGrid, focusCell, focusedCell } from '../../../editor/cell-grid.tsx';
import type { Command } from '../../../platform/input/commands.ts';
import { LevelToBeat } from '../../../play/challenge/level-contest.tsx';
import { PlayFrame } from '../../../play/play-frame.tsx';
import { cat as t } from '../../../texts/cat.ts';
import { contest } from '../contest.ts';
import { CatLesson } from '../lessons/lesson-page.tsx';
import { decorOf } from '../room/decor.ts';
import { Ring, trailOf } from '../room/marks.tsx';
import { Portrait } from '../room/portrait.tsx';
import { RoomView } from '../room/room-view.tsx';
import { modelOfItem, ToyIcon } from '../room/toy.tsx';
import { useCarry } from '../room/use-carry.tsx';
import { cellLabeller } from '../wording.ts';
import { Dock, Hud } from './bars.tsx';
import { Garden } from './garden.tsx';
import { PointingHand } from './pointing-hand.tsx';
import { RescueDialog, type ResultLinks } from './rescue-dialog.tsx';
import { CatRun, type RunOptions } from './run.ts';
import './play.css';

/** What differs between a room of the game and one from the editor. */
export interface RoomMode extends RunOptions, ResultLinks {
  readonly room: Room;
  readonly title: string;
  /** Pawprints show where the cat would go, before it is called. */
  readonly showsWay?: boolean;
  /** A hand shows the solution. */
  readonly isGuided?: boolean;
}

export function PlayScreen({ mode }: { readonly mode: RoomMode }) {
  const { room } = mode;
  const [run] = useState(() => new CatRun(room, mode));
  const { sitting } = run;
  const grid = useRef<HTMLTableElement>(null);
  const [placements, phase, hint] = [run.placements.value, run.phase.value, run.hint.value];
  const isTeaching = sitting.phase.value === 'lessons';
  const isCovered = isTeaching || sitting.phase.value === 'paused' || sitting.isAskingToRestart.value;

  // The cursor starts on the cat, as soon as no lesson is in the way.
  useLayoutEffect(() => focusCell(grid.current, room.cat), [isTeaching]);
  useEffect(() => () => run.playback.destroy(), []);
  useEffect(() => run.playback.setPaused(isCovered), [isCovered]);

  /** Keys go straight on to the room, where the next press is wanted. */
  const chooseByKeys = (item: Item): void => {
    const from = placements.find((placement) => placement.item === item)?.cell;
    run.choose(item);
    focusCell(grid.current, from ?? focusedCell(grid.current) ?? room.cat);
  };
  const onCommand = (command: Command): boolean => {
    if (command.type !== 'shortcut') return false;
    const item = room.inventory.find((_, index) => command.code === `Digit${index + 1}`);
    if (item) chooseByKeys(item);
    else if (command.code === 'KeyC') run.callOrReturn();
    else if (command.code === 'KeyH') void run.askForHint();
    else return false;
    return true;
  };

  const { carried, pickUp, ghost } = useCarry<Item>(grid, room, (item, cell) =>
    cell ? run.put(item, cell) : run.choose(item),
  );
  const press = (item: Item | undefined, event: PointerEvent): void => {
    if (item && run.canArrange) pickUp(item, event);
  };
  const landing = carried?.cell && place(room, placements, carried.thing.id, carried.cell);
  // The room is shown as it would be if the item were let go now.
  const shown = landing?.ok ? landing.value : carried ? takeBack(placements, carried.thing.id) : placements;
  const way = mode.showsWay && phase === 'arranging' ? trailOf(room, callCat(room, shown)) : undefined;
  const acted = hint && 'item' in hint ? hint : mode.isGuided && guideOf(room, placements);

  return (
    <PlayFrame
      sitting={sitting}
      title={mode.title}
      parent={mode.parent}
      main={{
        class: 'cat-play',
        'data-phase': isCovered ? 'paused' : phase,
        style: { '--lawn': decorOf(room).lawn },
      }}
      onCommand={onCommand}
      pause={{
        helpHref: '/arcade/cat/help',
        crest: <Portrait room={room} mood="waiting" />,
        summary: <p class="cat-centred">{mode.title}</p>,
      }}
      lessons={([name]) => name && <CatLesson name={name} onDone={() => sitting.endLessons([name])} />}
      result={() => <RescueDialog run={run} links={mode} />}
    >
      <Garden />
      <Hud title={mode.title} run={run} />
      {mode.rival && <LevelToBeat contest={contest} rival={mode.rival} />}
      <div class="cat-stage">
        <RoomView
          room={room}
          placements={shown}
          playback={run.playback}
          trail={way}
          hasRoof
          marks={
            <>
              {hint && 'cell' in hint && <Ring cell={hint.cell} tone="hint" />}
              {carried?.cell && <Ring cell={carried.cell} tone={landing?.ok ? 'good' : 'bad'} />}
            </>
          }
        >
          <CellGrid
            gridRef={grid}
            cols={room.cols}
            rows={room.rows}
            label={t().board}
            labelOf={cellLabeller(room, placements)}
            onTap={(cell) => run.tap(cell)}
            onPress={(cell, event) => press(placementAt(placements, cell)?.item, event)}
            onCursor={() => {}}
            onShove={([x, y], [dx, dy]) => {
              const placed = placementAt(placements, [x, y]);
              return placed !== undefined && run.put(placed.item, [x + dx, y + dy]);
            }}
          />
        </RoomView>
      </div>
      <Dock run={run} onPress={press} onKeys={chooseByKeys} onTies={() => sitting.teach('way')} />
      {carried && !landing?.ok && ghost(<ToyIcon name={modelOfItem(carried.thing)} />)}
      {acted && !carried && !isCovered && phase === 'arranging' && <PointingHand hint={acted} />}
    </PlayFrame>
  );
}

/** The first drag of the room's solution, until the way is safe. */
function guideOf(room: Room, placements: Placements): Hint {
  const [first] = solutionOf(room);
  return first && callCat(room, placements).failure ? { step: 'put', ...first } : { step: 'call' };
}
