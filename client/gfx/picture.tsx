import type { BuiltSheets } from '../../art/pictures/catalog.ts';
import type { BuiltPicture } from '../../art/pictures/sheet.ts';
import './picture.css';

declare global {
  /** The build writes each `PICTURES.sheet` out where it stands, so a sheet must be named, and never computed. */
  const PICTURES: BuiltSheets;
}

interface Props {
  readonly of: BuiltPicture | undefined;
  /** It sets the width, which is otherwise the parent's. The height follows. */
  readonly class?: string;
}

/** A decorative picture that the build drew. It has its place at once, and shows only when all of it has arrived. */
export function Picture({ of, class: name = '' }: Props) {
  if (!of) return null;
  const [url, aspect, position] = of;
  return (
    <img
      key={url}
      ref={showIfLoaded}
      class={`picture ${name}`}
      style={{ aspectRatio: `${aspect}`, objectPosition: position ? `${position}%` : undefined }}
      loading="lazy"
      src={url}
      alt=""
      onLoad={({ currentTarget }) => showIfLoaded(currentTarget)}
    />
  );
}

function showIfLoaded(image: HTMLImageElement | null): void {
  if (image?.complete && image.naturalWidth) image.dataset.painted = '';
}
