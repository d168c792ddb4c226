import { downloadJson } from '../../platform/download.ts';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import { fetchAccountData } from './account.ts';
import { IN_CHAT_APP } from './keep-account.tsx';
import { useAction } from './use-action.ts';
import '../online.css';

/** Saves all that the server holds about the player as one file. */
export function DownloadButton() {
  const action = useAction();
  const save = (data: unknown): void => downloadJson('bustle-park-data.json', JSON.stringify(data, null, 2));
  return (
    <>
      <Button
        tone="cream"
        size="small"
        icon={GLYPHS.download}
        aria-disabled={action.busy}
        onClick={() => void action.run(fetchAccountData, save)}
      >
        {t().download}
      </Button>
      <FailureText failure={action.failure} />
      {IN_CHAT_APP && <p class="soft well centered">{t().downloadInBrowser}</p>}
    </>
  );
}
