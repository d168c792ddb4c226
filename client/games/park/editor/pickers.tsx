import { COLORS, type Color } from '../../../../engine/park/pieces.ts';
import { ZONES, type Zone } from '../../../../engine/park/zones.ts';
import { Tool } from '../../../editor/tool.tsx';
import { Picture } from '../../../gfx/picture.tsx';
import { park } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Shape } from '../board/marks/shape.tsx';

interface ColorKeysProps {
  readonly labelOf: (color: Color) => string;
  readonly pressed?: Color;
  readonly badgeOf?: (color: Color) => number;
  readonly onPick: (color: Color) => void;
}

/** The eight colours, which are also on the keys 1 to 8. */
export function ColorKeys({ labelOf, pressed, badgeOf, onPick }: ColorKeysProps) {
  return (
    <fieldset class="tools color-keys" aria-label={t().colors}>
      {COLORS.map((color, index) => {
        const badge = badgeOf?.(color) ?? 0;
        return (
          <Tool
            key={color}
            label={labelOf(color)}
            shortcut={String(index + 1)}
            isPressed={pressed && pressed === color}
            onClick={() => onPick(color)}
          >
            <Shape color={color} />
            {badge !== 0 && <span class={`badge inked tone-${badge > 0 ? 'blue' : 'coral'}`}>{badge}</span>}
          </Tool>
        );
      })}
    </fieldset>
  );
}

export function colorOfKey(code: string): Color | undefined {
  return COLORS.find((_, index) => code === `Digit${index + 1}`);
}

interface ZoneKeysProps {
  readonly label: string;
  readonly pressed: Zone | undefined;
  readonly onPick: (zone: Zone) => void;
}

export function ZoneKeys({ label, pressed, onPick }: ZoneKeysProps) {
  return (
    <fieldset class="tools" aria-label={label}>
      {ZONES.map((zone) => (
        <Tool key={zone} label={park().zones[zone]} isPressed={zone === pressed} onClick={() => onPick(zone)}>
          <Picture class="tool-picture" of={PICTURES.zones[zone]} />
        </Tool>
      ))}
    </fieldset>
  );
}
