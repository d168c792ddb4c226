import { t } from '../strings.ts';

export function Spinner() {
  return (
    <div class="spinner" role="status" aria-label={t().loading}>
      <i />
      <i />
      <i />
    </div>
  );
}
