import { useComputed } from '@preact/signals';
import { type Item, SIDES } from '../../../engine/cat/room.ts';
import { Button } from '../../shell/ui/button.tsx';
import { type Glyph, Icon } from '../../shell/ui/icon.tsx';
import { catName, kindName, nameOf } from '../names.ts';
import { modelOfItem, ToyIcon } from '../room/toy.tsx';
import { t } from '../strings.ts';
import { wordFailure } from '../wording.ts';
import type { Attempt } from './attempt.ts';

const BELL: Glyph = {
  line: 'M12 20.5v.1M12 3v1',
  solid: 'M4.5 16.5Q7 14.5 7 10a5 5 0 0 1 10 0q0 4.5 2.5 6.5Z',
};
const ARROW: Glyph = { line: 'M4 12h10', solid: 'M21 12l-7-6.5v13Z' };
const STOP: Glyph = { solid: 'M6.5 6.5h11v11h-11Z' };

interface Props {
  readonly attempt: Attempt;
  readonly onPress: (item: Item, event: PointerEvent) => void;
  readonly onKeys: (item: Item) => void;
  /** Asks what the row of arrows means. */
  readonly onTies: () => void;
}

/** What is happening, the items to place, and the button that calls the cat. */
export function Dock({ attempt, onPress, onKeys, onTies }: Props) {
  const { room } = attempt;
  const phase = attempt.phase.value;
  const button = {
    arranging: { tone: 'green', icon: BELL, children: t().call(catName(room)) },
    walking: { tone: 'cream', icon: STOP, children: t().stop },
    failed: { tone: 'blue', icon: 'retry', children: t().again },
  } as const;
  return (
    <div class="cat-dock">
      <div class="cat-news">
        <Caption attempt={attempt} />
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
            data-placed={attempt.isPlaced(item)}
            aria-label={[nameOf(item), attempt.isPlaced(item) && t().inRoom].filter(Boolean).join(', ')}
            aria-pressed={attempt.canArrange && attempt.inHand === item}
            title={nameOf(item)}
            onPointerDown={(event) => onPress(item, event)}
            onClick={({ detail }) => (detail === 0 ? onKeys(item) : attempt.choose(item))}
          >
            <ToyIcon name={modelOfItem(item)} />
            {index < 9 && <kbd class="badge tone-cream">{index + 1}</kbd>}
          </button>
        ))}
      </fieldset>
      <Button
        class="cat-call"
        {...button[phase === 'rescued' ? 'walking' : phase]}
        onClick={() => attempt.callOrReturn()}
      />
    </div>
  );
}

function Caption({ attempt }: { readonly attempt: Attempt }) {
  const { room, stroll } = attempt;
  const wants = useComputed(() => stroll.pose.value.wants).value;
  const [failure, remark] = [stroll.failure.value, attempt.remark.value];
  const cat = catName(room);
  const trouble = remark?.isRefusal ? remark.text : failure && wordFailure(room, failure);
  const advice = attempt.placements.value.length === 0 ? t().prompt(cat) : t().ready(cat);
  const news = wants ? t().heading(cat, kindName(wants)) : t().miaow;
  return (
    <p class="cat-caption" role="status" data-trouble={trouble !== undefined}>
      <span class="visually-hidden">{remark?.isRefusal === false && remark.text}</span>
      {trouble ?? (attempt.canArrange ? advice : news)}
    </p>
  );
}
