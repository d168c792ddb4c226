import { useEffect, useRef, useState } from 'preact/hooks';
import { type Color, OBSTACLE_KINDS, RIDE_KINDS, RIDE_SIZES } from '../../../engine/park/pieces.ts';
import { LONGEST_LOCK } from '../../../engine/park/workshop/edit-depot.ts';
import { isObstacleKind } from '../../../engine/park/workshop/piece.ts';
import type { Brush } from '../../../engine/park/workshop/placing.ts';
import { Illustration } from '../../gfx/illustration.tsx';
import { words } from '../../park/play/narration-strings.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import type { Point } from '../kit/drag.ts';
import { Stepper } from '../kit/stepper.tsx';
import { Tool } from '../kit/tool.tsx';
import type { Bench } from './bench.ts';
import { ColorKeys } from './color-keys.tsx';
import { draft } from './draft.ts';
import { pressToy } from './drags.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { capitalized } from './naming.ts';
import { t } from './strings.ts';
import './toys-panel.css';

type Kind = Brush['kind'];

export const TOYS: readonly Kind[] = [...RIDE_KINDS, ...OBSTACLE_KINDS];

export function toyName(kind: Kind): string {
  if (isObstacleKind(kind)) return capitalized(words().obstacles[kind]);
  return `${capitalized(words().kinds[kind])}, ${words().seats(RIDE_SIZES[kind].seats)}`;
}

/** The toys to place, their colours, and what can be done to the chosen one. */
export function ToysPanel({ bench }: { readonly bench: Bench }) {
  const [carried, setCarried] = useState<Point>();
  const { selected, ride } = bench;
  const brush = bench.brush.value;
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
            onClick={() => bench.pickToy(kind)}
            onPointerDown={(press) => pressToy(bench, kind, press, setCarried)}
          >
            <Toy kind={kind} color={brush.color} />
          </Tool>
        ))}
      </fieldset>
      <ColorKeys
        labelOf={(color) => capitalized(words().colors[color])}
        pressed={ride?.color ?? brush.color}
        onPick={(color) => bench.pickColor(color)}
      />
      {selected ? (
        <PieceTools bench={bench} />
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

function PieceTools({ bench }: { readonly bench: Bench }) {
  const { ride } = bench;
  const forRide = { isNamed: true, isDisabled: !ride };
  const remove = (): void => {
    bench.remove();
    // This button goes with the piece, and would take the focus with it.
    bench.grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  };
  return (
    <fieldset class="tools toys-tools" aria-label={t().chosenPiece}>
      <Tool {...forRide} label={t().turn} shortcut="R" onClick={() => bench.turn()}>
        <Icon name="retry" />
      </Tool>
      <Tool
        {...forRide}
        label={t().rail}
        shortcut="S"
        isPressed={ride?.rail === true}
        onClick={() => bench.toggleRail()}
      >
        <Icon name={PARK_GLYPHS.rail} />
      </Tool>
      <Tool
        {...forRide}
        label={t().mystery}
        shortcut="M"
        isPressed={ride?.mystery === true}
        onClick={() => bench.toggleMystery()}
      >
        <Icon name="help" />
      </Tool>
      <Stepper
        label={t().lock}
        value={ride?.maintenance ?? 0}
        min={0}
        max={ride ? LONGEST_LOCK : 0}
        onChange={(departures) => bench.lock(departures)}
      />
      <Tool isNamed class="toys-remove" label={t().remove} shortcut="Delete" onClick={remove}>
        <Icon name={GLYPHS.trash} />
      </Tool>
    </fieldset>
  );
}
