import type { Tone } from './button.tsx';

interface RibbonProps {
  readonly id?: string;
  readonly tone?: Exclude<Tone, 'cream'>;
  readonly children: string;
}

/** A heading on a banner with swallow tails. */
export function Ribbon({ id, tone = 'blue', children }: RibbonProps) {
  const tail = () => (
    <svg viewBox="0 0 36 40" aria-hidden="true">
      <path d="M34 2H2l9 18-9 18h32Z" />
    </svg>
  );
  return (
    <h2 id={id} class={`ribbon tone-${tone}`}>
      {tail()}
      {tail()}
      <span class="toy inked">{children}</span>
    </h2>
  );
}
