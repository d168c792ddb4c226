import { type Board, LIMITS } from '../../../../engine/park/level.ts';
import { withBoard, withName } from '../../../../engine/park/workshop/edit.ts';
import { resized } from '../../../../engine/park/workshop/edit-depot.ts';
import type { SketchFinding } from '../../../../engine/park/workshop/inspect.ts';
import { UNNAMED } from '../../../../engine/park/workshop/sketch.ts';
import { NameField } from '../../../editor/name-field.tsx';
import { Stepper } from '../../../editor/stepper.tsx';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { draft } from './draft.ts';
import { ZoneKeys } from './pickers.tsx';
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
            label={t().recipe.settings[field]}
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
      <NameField
        key={draft.id}
        label={t().name}
        name={board.id === UNNAMED ? '' : board.id}
        onName={(name) => draft.edit((sketch) => withName(sketch, name), 'name')}
      />
    </>
  );
}
