import { cycle } from '../../../../art/math.ts';

/** The colours of one phase. No block is gold or teal, which belong to stars and the shield. */
export interface Sky {
  readonly top: string;
  readonly bottom: string;
  /** What the far park fades into. */
  readonly haze: string;
  readonly block: string;
  /** The height of the sun or moon, in the field's pixels. */
  readonly sunY: number;
  readonly isNight: boolean;
}

const SKIES: readonly [Sky, ...Sky[]] = [
  { top: '#3FA9FF', bottom: '#E2F7FF', haze: '#A9DDF5', block: '#F2574F', sunY: 250, isNight: false },
  { top: '#FF8FC4', bottom: '#FFF0E6', haze: '#FBC4D6', block: '#8A4BEB', sunY: 380, isNight: false },
  { top: '#FF9D45', bottom: '#FFF3C4', haze: '#FBCF96', block: '#4C7BF0', sunY: 540, isNight: false },
  { top: '#5B3FBE', bottom: '#FFA27C', haze: '#B672A4', block: '#3CC455', sunY: 720, isNight: false },
  { top: '#141244', bottom: '#5647AE', haze: '#3B338A', block: '#F76AB0', sunY: 420, isNight: true },
  { top: '#0A1F42', bottom: '#2A6F8E', haze: '#1C4C70', block: '#FA7A1A', sunY: 260, isNight: true },
];

/** The skies follow the times of a day, and then repeat. */
export function skyOf(phase: number): Sky {
  return cycle(SKIES, phase);
}
