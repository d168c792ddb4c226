import './first-try.css';

/** A bullseye, the mark of a park cleared on the first try. Without a label it is decorative. */
export function FirstTryMark({ label }: { readonly label?: string }) {
  return (
    <svg class="first-try" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <circle cx="12" cy="12" r="10.5" fill="#ef3b4a" stroke="#2b2457" stroke-width="2.4" />
      <circle cx="12" cy="12" r="6.2" fill="#fff" />
      <circle cx="12" cy="12" r="3.2" fill="#ef3b4a" />
    </svg>
  );
}
