import { useState } from 'preact/hooks';
import { addItem, removeItem, resize } from '../../../engine/cat/edit.ts';
import { ITEM_KINDS, LIMITS } from '../../../engine/cat/room.ts';
import { Stepper } from '../../workshop/kit/stepper.tsx';
import { kindName } from '../names.ts';
import { modelOfItem, ToyIcon } from '../room/toy.tsx';
import { draft } from './draft.ts';
import { words } from './strings.ts';

const SMALLEST_SIDE = 2;

/** The player's items, the room's size and its names. */
export function SetupPanel() {
  const { cols, rows, inventory } = draft.value;
  const kinds = new Set([...ITEM_KINDS, ...inventory.map(({ kind }) => kind)]);
  const side = { min: SMALLEST_SIDE, max: LIMITS.side };
  return (
    <div class="cat-setup">
      {[...kinds].map((kind) => {
        const count = inventory.filter((item) => item.kind === kind).length;
        const label = kindName(kind);
        return (
          <Stepper
            key={kind}
            label={label}
            picture={<ToyIcon name={modelOfItem({ kind })} />}
            value={count}
            min={0}
            max={count + LIMITS.items - inventory.length}
            onChange={(wanted) =>
              draft.edit((room) => (wanted > count ? addItem(room, { kind, label }) : removeItem(room, kind)))
            }
          />
        );
      })}
      <Stepper
        {...side}
        label={words().cols}
        value={cols}
        onChange={(wanted) => draft.edit((room) => resize(room, wanted, rows))}
      />
      <Stepper
        {...side}
        label={words().rows}
        value={rows}
        onChange={(wanted) => draft.edit((room) => resize(room, cols, wanted))}
      />
      <TextField field="cat_name" />
      <TextField field="chapter" />
      <TextField field="id" />
    </div>
  );
}

/** A room must have an id, so while that field is empty the draft keeps the last one. */
function TextField({ field }: { readonly field: 'id' | 'chapter' | 'cat_name' }) {
  const [isEmptied, setEmptied] = useState(false);
  return (
    <label class="soft">
      {words().fields[field]}
      <input
        type="text"
        class="well player-text"
        maxLength={LIMITS.text}
        autocomplete="off"
        value={isEmptied ? '' : (draft.value[field] ?? '')}
        onInput={({ currentTarget: { value } }) => {
          setEmptied(value === '');
          if (value !== '' || field !== 'id') draft.edit((room) => ({ ...room, [field]: value }), field);
        }}
        onBlur={() => setEmptied(false)}
      />
    </label>
  );
}
