import { useComputed } from '@preact/signals';
import { type Item, SIDES } from '../../../../engine/cat/room.ts';
import { HintButton } from '../../../play/hints.tsx';
import { PauseButton } from '../../../play/play-frame.tsx';
import { cat as t } from '../../../texts/cat.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { type Glyph, Icon } from '../../../ui/controls/icon.tsx';
import { Stars } from '../../../ui/controls/stars.tsx';
import { catName, kindName, nameOf } from '../names.ts';
import { modelOfItem, ToyIcon } from '../room/toy.tsx';
import { wordFailure } from '../wording.ts';
import type { CatRun } from './run.ts';

export function Hud({ title, run }: { readonly title: string; readonly run: CatRun }) {
  const placed = run.placements.value.length;
  // A draft may have none yet.
  const perfectMoves = run.room.perfect_moves;
  return (
    <header class="cat-hud">
      <PauseButton size="small" onClick={run.sitting.pause} />
      <h1 class="toy inked tone-blue grow">
        <span>{title}</span>
      </h1>
      {perfectMoves !== undefined && (
        <div class="toy tone-cream" role="img" aria-label={t().meter(placed, perfectMoves)}>
          <Stars count={run.stars} />
          <span class="cat-count" data-over={placed > perfectMoves}>
            {placed}/{perfectMoves}
          </span>
        </div>
      )}
    </header>
  );
}

const BELL: Glyph = {
  line: 'M12 20.5v.1M12 3v1',
  solid: 'M4.5 16.5Q7 14.5 7 10a5 5 0 0 1 10 0q0 4.5 2.5 6.5Z',
};
const ARROW: Glyph = { line: 'M4 12h10', solid: 'M21 12l-7-6.5v13Z' };
const STOP: Glyph = { solid: 'M6.5 6.5h11v11h-11Z' };

interface DockProps {
  readonly run: CatRun;
  readonly onPress: (item: Item, event: PointerEvent) => void;
  readonly onKeys: (item: Item) => void;
  /** Asks what the row of arrows means. */
  readonly onTies: () => void;
}

/** What is happening, the items to place, and the button that calls the cat. */
export function Dock({ run, onPress, onKeys, onTies }: DockProps) {
  const { room } = run;
  const phase = run.phase.value;
  const button = {
    arranging: { tone: 'green', icon: BELL, children: t().call(catName(room)) },
    walking: { tone: 'cream', icon: STOP, children: t().stop },
    failed: { tone: 'blue', icon: 'retry', children: t().again },
  } as const;
  return (
    <footer class="cat-dock">
      <div class="cat-news">
        <HintButton onClick={run.askForHint} />
        <Caption run={run} />
        <Button class="cat-ties" tone="cream" size="small" label={t().ties} onClick={onTies}>
          {SIDES.map((side) => (
            <span key={side} data-side={side}>
              <Icon name={ARROW} />
            </span>
          ))}
        </Button>
      </div>
      <fieldset class="cat-tray" aria-label={t().items}>
        {room.inventory.map((item, index) => (
          <button
            key={item.id}
            type="button"
            class="cat-slot toy tone-cream"
            data-item={item.id}
            data-placed={run.isPlaced(item)}
            aria-label={[nameOf(item), run.isPlaced(item) && t().inRoom].filter(Boolean).join(', ')}
            aria-pressed={run.canArrange && run.inHand === item}
            title={nameOf(item)}
            onPointerDown={(event) => onPress(item, event)}
            onClick={({ detail }) => (detail === 0 ? onKeys(item) : run.choose(item))}
          >
            <ToyIcon name={modelOfItem(item)} />
            {index < 9 && <kbd class="badge tone-cream">{index + 1}</kbd>}
          </button>
        ))}
      </fieldset>
      <Button
        class="cat-call"
        {...button[phase === 'rescued' ? 'walking' : phase]}
        onClick={() => run.callOrReturn()}
      />
    </footer>
  );
}

function Caption({ run }: { readonly run: CatRun }) {
  const { room, playback } = run;
  const wants = useComputed(() => playback.pose.value.wants).value;
  const [failure, remark] = [playback.failure.value, run.remark.value];
  const cat = catName(room);
  const trouble = remark?.isRefusal ? remark.text : failure && wordFailure(room, failure);
  const advice = run.placements.value.length === 0 ? t().prompt(cat) : t().ready(cat);
  const news = wants ? t().heading(cat, kindName(wants)) : t().miaow;
  const hint = run.hint.value;
  return (
    <p class="cat-caption" role="status" data-trouble={trouble !== undefined}>
      <span class="visually-hidden">{remark?.isRefusal === false && remark.text}</span>
      {trouble ?? (hint ? wordHint(hint) : run.canArrange ? advice : news)}
      <span class="visually-hidden">{hint && 'cell' in hint && t().cell(hint.cell)}</span>
    </p>
  );
}

function wordHint(hint: NonNullable<CatRun['hint']['value']>): string {
  return 'item' in hint ? t().hints[hint.step](nameOf(hint.item)) : t().hints[hint.step];
}
