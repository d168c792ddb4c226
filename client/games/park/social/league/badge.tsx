import { present } from '../../../../../engine/core/result.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { league as t } from '../../../../texts/social.ts';
import './badge.css';

/** Each tier's rosette has two more petals. */
function rosetteOf(tier: number): string {
  const petals = 8 + 2 * tier;
  const radius = 40;
  const corner = (at: number) => {
    const angle = (2 * Math.PI * (at + 0.5)) / petals;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const arc = (1.1 * radius * Math.sin(Math.PI / petals)).toFixed(1);
  return `M${corner(0)}${Array.from({ length: petals }, (_, at) => `A${arc} ${arc} 0 0 1 ${corner(at + 1)}`).join('')}Z`;
}

export const tierName = (tier: number): string => present(t().tiers[tier - 1]);

/** A tier's ride on a rosette, one em across. Its name belongs in the text or the label beside it. */
export function Badge({ tier }: { readonly tier: number }) {
  return (
    <span class="tier-badge" data-tier={tier}>
      <svg viewBox="-52 -52 104 104" aria-hidden="true">
        <path class="tier-tails" d="M-30 18-46 44l14-1 5 10 16-24ZM30 18l16 26-14-1-5 10-16-24Z" />
        <path d={rosetteOf(tier)} />
        <circle r="34" />
      </svg>
      <Picture of={PICTURES.tiers[tier - 1]} />
    </span>
  );
}
