import { cabinet } from './cabinet/cabinet.tsx';

/** The field at dusk, to head a menu. */
export function Picture() {
  return (
    <svg class="chunkey-picture" viewBox="0 20 160 90" aria-hidden="true">
      <cabinet.Poster />
    </svg>
  );
}
