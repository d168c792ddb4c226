import { common as t } from '../../texts/first.ts';

export function Spinner() {
  return (
    <div class="spinner" role="status" aria-label={t().loading}>
      <i />
      <i />
      <i />
    </div>
  );
}
