import { useEffect, useRef, useState } from 'preact/hooks';
import { type Color, OBSTACLE_KINDS, RIDE_KINDS, RIDE_SIZES } from '../../../../engine/park/pieces.ts';
import { LONGEST_LOCK } from '../../../../engine/park/workshop/edit-depot.ts';
import { isObstacleKind } from '../../../../engine/park/workshop/piece.ts';
import type { Brush } from '../../../../engine/park/workshop/placing.ts';
import type { Point } from '../../../editor/drag.ts';
import { Stepper } from '../../../editor/stepper.tsx';
import { Tool } from '../../../editor/tool.tsx';
import { Illustration } from '../../../gfx/illustration.tsx';
import { board as play } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { showToast } from '../../../ui/controls/toast.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { draft } from './draft.ts';
import { pressToy } from './drags.ts';
import type { EditorState } from './editor-state.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { capitalized } from './naming.ts';
import { ColorKeys } from './pickers.tsx';
import './toys-panel.css';

type Kind = Brush['kind'];

export const TOYS: readonly Kind[] = [...RIDE_KINDS, ...OBSTACLE_KINDS];

export function toyName(kind: Kind): string {
  if (isObstacleKind(kind)) return capitalized(play().narration.obstacles[kind]);
  return `${capitalized(play().narration.kinds[kind])}, ${play().narration.seats(RIDE_SIZES[kind].seats)}`;
}

/** The toys to place, their colours, and what can be done to the chosen one. */
export function ToysPanel({ editor }: { readonly editor: EditorState }) {
  const [carried, setCarried] = useState<Point>();
  const { selected, ride } = editor;
  const brush = editor.brush.value;
  const hint = useRef<HTMLParagraphElement>(null);
  // A short screen has no row for the hint, so someone who has not edited yet is told it once.
  useEffect(() => {
    if (hint.current?.offsetHeight === 0 && !draft.canUndo) showToast(t().hint, 'workshop');
  }, []);
  return (
    <div class={`toys ${selected ? 'toys-chosen' : ''}`}>
      <fieldset class="tools toys-box" aria-label={t().toys}>
        {TOYS.map((kind) => (
          <Tool
            key={kind}
            label={toyName(kind)}
            isPressed={kind === brush.kind}
            onClick={() => editor.pickToy(kind)}
            onPointerDown={(press) => pressToy(editor, kind, press, setCarried)}
          >
            <Toy kind={kind} color={brush.color} />
          </Tool>
        ))}
      </fieldset>
      <ColorKeys
        labelOf={(color) => capitalized(play().narration.colors[color])}
        pressed={ride?.color ?? brush.color}
        onPick={(color) => editor.pickColor(color)}
      />
      {selected ? (
        <PieceTools editor={editor} />
      ) : (
        <p ref={hint} class="toys-hint well soft">
          {t().hint}
        </p>
      )}
      {carried && (
        <div class="toys-carried" style={{ left: carried.x, top: carried.y }}>
          <Toy {...brush} />
        </div>
      )}
    </div>
  );
}

function Toy({ kind, color }: { readonly kind: Kind; readonly color: Color }) {
  if (isObstacleKind(kind)) {
    return <Illustration subject={{ type: 'prop', art: [kind], bounds: [-26, -32, 52, 52] }} />;
  }
  return (
    <>
      <Illustration subject={{ type: 'open-ride', kind, livery: color }} />
      <span class="badge tone-cream">{RIDE_SIZES[kind].seats}</span>
    </>
  );
}

function PieceTools({ editor }: { readonly editor: EditorState }) {
  const { ride } = editor;
  const forRide = { isNamed: true, isDisabled: !ride };
  const remove = (): void => {
    editor.remove();
    // This button disappears with the piece, so the focus has to move elsewhere.
    editor.grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  };
  return (
    <fieldset class="tools toys-tools" aria-label={t().chosenPiece}>
      <Tool {...forRide} label={t().turn} shortcut="R" onClick={() => editor.turn()}>
        <Icon name="retry" />
      </Tool>
      <Tool
        {...forRide}
        label={t().rail}
        shortcut="S"
        isPressed={ride?.rail === true}
        onClick={() => editor.toggleRail()}
      >
        <Icon name={PARK_GLYPHS.rail} />
      </Tool>
      <Tool
        {...forRide}
        label={t().mystery}
        shortcut="M"
        isPressed={ride?.mystery === true}
        onClick={() => editor.toggleMystery()}
      >
        <Icon name="help" />
      </Tool>
      <Stepper
        label={t().lock}
        value={ride?.maintenance ?? 0}
        min={0}
        max={ride ? LONGEST_LOCK : 0}
        onChange={(departures) => editor.lock(departures)}
      />
      <Tool isNamed class="toys-remove" label={t().remove} shortcut="Delete" onClick={remove}>
        <Icon name={GLYPHS.trash} />
      </Tool>
    </fieldset>
  );
}
