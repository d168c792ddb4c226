import { useEffect } from 'preact/hooks';
import { declareNameFonts } from '../ui/name-fonts.ts';

/** A name in its own direction of writing, which a browser's translator leaves alone. */
export function PlayerName({ name, class: extra = '' }: { readonly name: string; readonly class?: string }) {
  useEffect(declareNameFonts, []);
  return (
    <span class={`player-text player-name ${extra}`} translate={false}>
      <bdi>{name}</bdi>
    </span>
  );
}
