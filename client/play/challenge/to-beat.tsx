import type { ComponentChildren } from 'preact';
import { versus as t } from '../../texts/park.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import './to-beat.css';

/** Keeps a friend's record in sight during play. */
export function ToBeat({ children }: { readonly children: ComponentChildren }) {
  return (
    <p class="to-beat toy tone-cream">
      <Icon name="flag" />
      <span class="soft">{t().toBeat}</span>
      {children}
    </p>
  );
}
