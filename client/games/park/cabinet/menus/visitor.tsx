import { avatarIn, type Outfit } from '../../../../../engine/park/avatar.ts';
import { Guest } from '../../../../online/guest.tsx';

export function Visitor(outfit: Outfit) {
  return <Guest of={avatarIn(outfit)} />;
}
