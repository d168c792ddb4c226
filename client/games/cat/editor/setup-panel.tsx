import { useState } from 'preact/hooks';
import { addItem, removeItem, resize } from '../../../../engine/cat/edit.ts';
import { ITEM_KINDS, LIMITS, obstacleAt } from '../../../../engine/cat/room.ts';
import { NameField } from '../../../editor/name-field.tsx';
import { Stepper } from '../../../editor/stepper.tsx';
import { catEditor as t } from '../../../texts/cat-editor.ts';
import { showToast } from '../../../ui/controls/toast.tsx';
import { kindName } from '../names.ts';
import { modelOfItem, ToyIcon } from '../room/toy.tsx';
import { draft, titleOf, withName } from './draft.ts';

const SMALLEST_SIDE = 2;

function changeSize(cols: number, rows: number): void {
  const before = draft.value;
  draft.edit((room) => resize(room, cols, rows));
  const moved = draft.value.obstacles.filter(({ id, cell }) => obstacleAt(before, cell)?.id !== id).length;
  if (draft.value === before) showToast(t().tooCrowded, 'size');
  else if (moved > 0) showToast(t().movedIn(moved), 'size');
}

/** The player's items, the room's size and its names. */
export function SetupPanel() {
  const { cols, rows, inventory } = draft.value;
  const kinds = new Set([...ITEM_KINDS, ...inventory.map(({ kind }) => kind)]);
  const side = { min: SMALLEST_SIDE, max: LIMITS.side };
  return (
    <div class="cat-setup">
      <NameField
        key={draft.id}
        label={t().name}
        name={titleOf(draft.value) ?? ''}
        onName={(name) => draft.edit((room) => withName(room, name), 'name')}
      />
      {[...kinds].map((kind) => {
        const count = inventory.filter((item) => item.kind === kind).length;
        return (
          <Stepper
            key={kind}
            label={kindName(kind)}
            picture={<ToyIcon name={modelOfItem({ kind })} />}
            value={count}
            min={0}
            max={count + LIMITS.items - inventory.length}
            onChange={(wanted) =>
              draft.edit((room) => (wanted > count ? addItem(room, { kind }) : removeItem(room, kind)))
            }
          />
        );
      })}
      <Stepper {...side} label={t().cols} value={cols} onChange={(wanted) => changeSize(wanted, rows)} />
      <Stepper {...side} label={t().rows} value={rows} onChange={(wanted) => changeSize(cols, wanted)} />
      <TextField field="cat_name" />
      <TextField field="chapter" />
    </div>
  );
}

/** An input method may pass the length limit until its word is confirmed. The field keeps that, and the draft does not. */
function TextField({ field }: { readonly field: 'chapter' | 'cat_name' }) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="soft">
      {t().fields[field]}
      <input
        type="text"
        class="well player-text"
        maxLength={LIMITS.text}
        autocomplete="off"
        value={typed ?? draft.value[field] ?? ''}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          draft.edit((room) => ({ ...room, [field]: value.slice(0, LIMITS.text) }), field);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
