import { useEffect, useState } from 'preact/hooks';
import { THEMES } from '../../../art/themes.ts';
import { recipeOfLevel } from '../../../engine/park/campaign/recipes.ts';
import { sketchOf } from '../../../engine/park/workshop/sketch.ts';
import { LEVELS_PER_ZONE, ZONES, type Zone } from '../../../engine/park/zones.ts';
import { goBack } from '../../shell/navigation.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Spinner } from '../../shell/ui/spinner.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { EditorFrame } from '../kit/editor-frame.tsx';
import type { Note } from '../kit/findings-list.tsx';
import { TuningPanel } from '../kit/tuning/tuning-panel.tsx';
import { DepotPicture } from './depot-picture.tsx';
import { draft } from './draft.ts';
import { busiestGate, GateTally } from './gate-tally.tsx';
import { PARK_GLYPHS } from './glyphs.ts';
import { notes } from './note-strings.ts';
import { recipeWords as t } from './recipe-strings.ts';
import { recipeTuning } from './recipe-tuning.ts';
import { type BatchProgress, useBatch } from './use-batch.ts';
import { useCheckup } from './use-checkup.ts';
import { VerdictSign } from './verdict.tsx';
import { ZoneKeys } from './zone-keys.tsx';
import './tuning-screen.css';

/** A zone's ninth level has all of the zone's mechanics and no twist of its own. */
const recipeOfZone = (zone: Zone) => recipeOfLevel(ZONES.indexOf(zone) * LEVELS_PER_ZONE + 9);

/** The generator with its recipe on sliders: every change makes a batch, whose levels can be taken to the editor. */
export function TuningScreen() {
  const recipe = recipeTuning.values;
  const [open, setOpen] = useState<'recipe' | 'gates'>('recipe');
  const [batchNumber, setBatchNumber] = useState(0);
  const [index, setIndex] = useState(0);
  const [zone, setZone] = useState(draft.value.zone);
  const batch = useBatch(recipe, batchNumber);
  useEffect(() => setIndex(0), [recipe, batchNumber]);
  const count = batch.boards.length;
  const board = batch.boards[index];
  const checkup = useCheckup(board);

  const take = (): void => {
    if (!board) return;
    draft.edit(() => sketchOf(board, zone));
    goBack('/workshop');
    showToast(t().taken);
  };
  const isPreset = (each: Zone): boolean =>
    recipeTuning.settings.every(({ name }) => recipeOfZone(each)[name] === recipe[name]);
  const pickPreset = (picked: Zone): void => {
    setZone(picked);
    recipeTuning.set(recipeOfZone(picked));
  };
  const step = (by: 1 | -1) => (
    <Button
      size="small"
      icon={by < 0 ? 'back' : 'next'}
      label={by < 0 ? t().previous : t().next}
      aria-disabled={count < 2}
      onClick={() => count > 0 && setIndex((index + by + count) % count)}
    />
  );

  const sliders = (
    <>
      <p class="soft machine-caption">{t().presets}</p>
      <ZoneKeys label={t().presets} pressed={ZONES.find(isPreset)} onPick={pickPreset} />
      <TuningPanel tuning={recipeTuning} />
    </>
  );
  const actions = (
    <>
      <Button
        size="small"
        icon={PARK_GLYPHS.shuffle}
        label={t().again}
        onClick={() => setBatchNumber(batchNumber + 1)}
      />
      <Button tone="green" size="small" aria-disabled={!board} onClick={take}>
        {t().take}
      </Button>
    </>
  );
  return (
    <EditorFrame
      title={t().title}
      class="machine-screen"
      parent="/workshop"
      ground={THEMES[zone].ground}
      actions={actions}
      status={<VerdictSign checkup={checkup} notes={troubleOf(batch)} />}
      panels={[
        { id: 'recipe', side: 'left', title: t().panels.recipe, content: sliders },
        { id: 'gates', side: 'right', title: t().panels.gates, content: <GateTally batch={batch} /> },
      ]}
      open={open}
      onOpen={setOpen}
    >
      <div class="machine" data-state={batch.state}>
        {step(-1)}
        <div class="machine-level">
          {board ? <DepotPicture board={board} zone={zone} /> : batch.state === 'working' && <Spinner />}
          <p class="badge tone-cream" role="status" aria-busy={batch.state === 'working'}>
            {t().counter(board ? index + 1 : 0, count)}
          </p>
        </div>
        {step(1)}
      </div>
    </EditorFrame>
  );
}

function troubleOf(batch: BatchProgress): Note[] {
  if (batch.state === 'failed') return [{ text: notes().failed }];
  return batch.state === 'done' && batch.boards.length === 0
    ? [{ text: t().nonePassed(busiestGate(batch)) }]
    : [];
}
