import type { Color, RideKind } from '../../../../../engine/park/pieces.ts';
import { Illustration } from '../../../../gfx/illustration.tsx';

export function Ride({ kind, livery }: { readonly kind: RideKind; readonly livery: Color }) {
  return <Illustration subject={{ type: 'open-ride', kind, livery, riders: 5 }} />;
}

export function Visitor({ color, look }: { readonly color: Color; readonly look: number }) {
  return <Illustration subject={{ type: 'player', color, look }} />;
}
