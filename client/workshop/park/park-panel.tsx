import { useState } from 'preact/hooks';
import { type Board, LIMITS } from '../../../engine/park/level.ts';
import { LONGEST_NAME, withBoard, withName } from '../../../engine/park/workshop/edit.ts';
import { resized } from '../../../engine/park/workshop/edit-depot.ts';
import type { SketchFinding } from '../../../engine/park/workshop/inspect.ts';
import { UNNAMED } from '../../../engine/park/workshop/sketch.ts';
import { Stepper } from '../kit/stepper.tsx';
import { draft } from './draft.ts';
import { recipeWords } from './recipe-strings.ts';
import { t } from './strings.ts';
import { ZoneKeys } from './zone-keys.tsx';
import './park-panel.css';

const RANGES = {
  cols: { min: 1, max: LIMITS.side },
  rows: { min: 1, max: LIMITS.side },
  bays: { min: LIMITS.minBays, max: LIMITS.maxBays },
  plaza: { min: LIMITS.minPlaza, max: LIMITS.maxPlaza },
} as const;

/** The depot's size, the bays, the plaza, the scenery and the name. */
export function ParkPanel({ findings }: { readonly findings: readonly SketchFinding[] }) {
  const { board, zone } = draft.value;
  const set = (changes: Partial<Board>): void =>
    draft.edit((sketch) => {
      const changed = { ...sketch.board, ...changes };
      return withBoard(sketch, resized(changed, changed));
    });
  return (
    <>
      <div class="park-steppers">
        {(['cols', 'rows', 'bays', 'plaza'] as const).map((field) => (
          <Stepper
            key={field}
            {...RANGES[field]}
            label={recipeWords().settings[field]}
            value={board[field]}
            isPinned={findings.some((finding) => finding.field === field)}
            onChange={(value) => set({ [field]: value })}
          />
        ))}
      </div>
      <ZoneKeys
        label={t().scenery}
        pressed={zone}
        onPick={(picked) => draft.edit((sketch) => ({ ...sketch, zone: picked }))}
      />
      <NameField name={board.id === UNNAMED ? '' : board.id} />
    </>
  );
}

/** The draft gets the name tidied at each key, while the field keeps the space that is about to be followed by a word. */
function NameField({ name }: { readonly name: string }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      class="park-name well player-text"
      aria-label={t().name}
      placeholder={t().name}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      enterKeyHint="done"
      value={typed ?? name}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        draft.edit((sketch) => withName(sketch, value), 'name');
      }}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}
