import { useState } from 'preact/hooks';
import type { ReportRequest } from '../../../worker/names/types.ts';
import { report as t } from '../../texts/social.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { useAction } from '../account/use-action.ts';
import { api } from '../api.ts';
import { FailureText } from '../failure-text.tsx';
import { PlayerName } from '../player-name.tsx';
import { request } from '../request.ts';
import '../online.css';
import './report.css';

interface ReportProps {
  /** Everyone else's names on the screen. */
  readonly names: readonly string[];
  readonly place: ReportRequest['place'];
}

/** One button for a whole list, so that a thumb scrolling past its rows reports nobody. */
export function ReportButton({ names, place }: ReportProps) {
  // The names are those at the tap, so that a list that reloads does not move them under the finger.
  const [offered, setOffered] = useState<readonly string[]>();
  if (names.length === 0 && !offered) return null;
  return (
    <>
      <Button
        class="report-button"
        tone="cream"
        size="small"
        icon="flag"
        onClick={() => setOffered([...new Set(names)])}
      >
        {t().report}
      </Button>
      {offered && <ReportDialog names={offered} place={place} onClose={() => setOffered(undefined)} />}
    </>
  );
}

function ReportDialog({ names, place, onClose }: ReportProps & { readonly onClose: () => void }) {
  const [name, setName] = useState<string>();
  const action = useAction();
  function send(): void {
    if (name === undefined) return;
    void action.run(
      () => request(() => api.reports.$post({ json: { name, place } })),
      () => {
        showToast(t().thanks);
        onClose();
      },
    );
  }
  return (
    <Dialog title={t().report} tone="coral" onClose={onClose}>
      <p class="soft centered">{t().which}</p>
      <fieldset class="report-names" aria-label={t().report} data-scrolls>
        {names.map((each) => (
          <Button
            key={each}
            size="small"
            tone={each === name ? 'blue' : 'cream'}
            icon={each === name ? 'check' : undefined}
            aria-pressed={each === name}
            onClick={() => setName(each)}
          >
            <PlayerName name={each} />
          </Button>
        ))}
      </fieldset>
      <FailureText failure={action.failure} />
      <Button tone="coral" aria-disabled={name === undefined || action.busy} onClick={send}>
        {t().send}
      </Button>
    </Dialog>
  );
}
