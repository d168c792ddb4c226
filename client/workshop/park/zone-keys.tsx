import { ZONES, type Zone } from '../../../engine/park/zones.ts';
import { Illustration } from '../../gfx/illustration.tsx';
import { pieces } from '../../park/piece-strings.ts';
import { Tool } from '../kit/tool.tsx';

interface ZoneKeysProps {
  readonly label: string;
  readonly pressed: Zone | undefined;
  readonly onPick: (zone: Zone) => void;
}

export function ZoneKeys({ label, pressed, onPick }: ZoneKeysProps) {
  return (
    <fieldset class="tools" aria-label={label}>
      {ZONES.map((zone) => (
        <Tool
          key={zone}
          label={pieces().zones[zone]}
          isPressed={zone === pressed}
          onClick={() => onPick(zone)}
        >
          <Illustration class="tool-picture" subject={{ type: 'zone', zone }} />
        </Tool>
      ))}
    </fieldset>
  );
}
