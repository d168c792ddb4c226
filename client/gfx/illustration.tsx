import { useMemo } from 'preact/hooks';
import { portraitOf, type Subject } from '../../art/subjects.ts';
import { BakedPicture } from './baked-picture.tsx';

/** A toy in any pose and colour, of which there are too many for the build to draw. */
export function Illustration({
  subject,
  class: name,
}: {
  readonly subject: Subject;
  readonly class?: string;
}) {
  return <BakedPicture class={name} of={useMemo(() => portraitOf(subject), [JSON.stringify(subject)])} />;
}
