import { useEffect, useState } from 'preact/hooks';
import { THEMES } from '../../../../art/themes.ts';
import { recipeOfLevel } from '../../../../engine/park/campaign/recipes.ts';
import { sketchOf } from '../../../../engine/park/workshop/sketch.ts';
import { LEVELS_PER_ZONE, ZONES, type Zone } from '../../../../engine/park/zones.ts';
import { addDraft } from '../../../editor/drafts-dialog.tsx';
import { EditorFrame } from '../../../editor/editor-frame.tsx';
import { TuningPanel } from '../../../editor/tuning/tuning-panel.tsx';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Spinner } from '../../../ui/controls/spinner.tsx';
import { goBack } from '../../../ui/navigation.ts';
import { DepotPicture } from './depot-picture.tsx';
import { draft, drafts } from './draft.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { ZoneKeys } from './pickers.tsx';
import { recipeTuning } from './recipe-tuning.ts';
import { useAnalysis } from './use-analysis.ts';
import { type BatchProgress, useBatch } from './use-batch.ts';
import { VerdictSign } from './verdict.tsx';
import './tuning-screen.css';
import { GATES } from '../../../../engine/park/generator/candidate.ts';
import type { Note } from '../../../editor/findings-list.tsx';
import { BATCH_SIZE } from './use-batch.ts';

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
  const analysis = useAnalysis(board);

  const take = (): void => {
    if (!board) return;
    addDraft(drafts, sketchOf(board, zone));
    goBack('/workshop');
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
      label={by < 0 ? t().recipe.previous : t().recipe.next}
      aria-disabled={count < 2}
      onClick={() => count > 0 && setIndex((index + by + count) % count)}
    />
  );

  const sliders = (
    <>
      <p class="soft machine-caption">{t().recipe.presets}</p>
      <ZoneKeys label={t().recipe.presets} pressed={ZONES.find(isPreset)} onPick={pickPreset} />
      <TuningPanel tuning={recipeTuning} />
    </>
  );
  const actions = (
    <>
      <Button
        size="small"
        icon={PARK_GLYPHS.shuffle}
        label={t().recipe.again}
        onClick={() => setBatchNumber(batchNumber + 1)}
      />
      <Button tone="green" size="small" aria-disabled={!board} onClick={take}>
        {t().recipe.take}
      </Button>
    </>
  );
  return (
    <EditorFrame
      title={t().recipe.title}
      class="machine-screen"
      parent="/workshop"
      ground={THEMES[zone].ground}
      actions={actions}
      status={<VerdictSign analysis={analysis} notes={troubleOf(batch)} />}
      panels={[
        { id: 'recipe', side: 'left', title: t().recipe.panels.recipe, content: sliders },
        { id: 'gates', side: 'right', title: t().recipe.panels.gates, content: <GateTally batch={batch} /> },
      ]}
      open={open}
      onOpen={setOpen}
    >
      <div class="machine" data-state={batch.state}>
        {step(-1)}
        <div class="machine-level">
          {board ? <DepotPicture board={board} zone={zone} /> : batch.state === 'working' && <Spinner />}
          <p class="badge tone-cream" role="status" aria-busy={batch.state === 'working'}>
            {t().recipe.position(board ? index + 1 : 0, count)}
          </p>
        </div>
        {step(1)}
      </div>
    </EditorFrame>
  );
}

function troubleOf(batch: BatchProgress): Note[] {
  if (batch.state === 'failed') return [{ text: t().notes.failed }];
  return batch.state === 'done' && batch.boards.length === 0
    ? [{ text: t().recipe.nonePassed(busiestGate(batch)) }]
    : [];
}

/** How many candidates of a batch each gate turned away, in the order they are tried. */
function GateTally({ batch: { tally, boards, tried } }: { readonly batch: BatchProgress }) {
  const bar = (count: number) => ({ '--share': count / BATCH_SIZE });
  return (
    <>
      <p class="tally-passed tally-bar" style={bar(boards.length)}>
        {t().recipe.passed(boards.length, tried)}
      </p>
      <table class="tally">
        <caption class="soft">{t().recipe.rejectedBy}</caption>
        <tbody>
          {GATES.map((gate) => (
            <tr key={gate} class={tally[gate] ? undefined : 'soft'}>
              <th scope="row" class="tally-bar" style={bar(tally[gate] ?? 0)}>
                {t().recipe.gates[gate]}
              </th>
              <td>{tally[gate] ?? 0}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function busiestGate({ tally }: BatchProgress): string {
  return t().recipe.gates[
    GATES.reduce((most, gate) => ((tally[gate] ?? 0) > (tally[most] ?? 0) ? gate : most))
  ];
}
