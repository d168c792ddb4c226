import { useAction } from '../../../../online/account/use-action.ts';
import { FailureText } from '../../../../online/failure-text.tsx';
import { playerId } from '../../../../online/player.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { settings } from '../../../../texts/account.ts';
import { league as t } from '../../../../texts/social.ts';
import { Choice } from '../../../../ui/controls/choice.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { loadTier, ownTier, setTakingPart } from './own-tier.ts';
import '../../../../online/online.css';

/** The choice is the account's, so it is asked for afresh: another device may have changed it. */
export function LeagueSetting() {
  const [round] = useRound();
  const { failure } = useReply(`${playerId.value}`, `${round}`, loadTier);
  const action = useAction();
  const own = ownTier();
  return (
    <Panel class="league-setting" title={t().setting}>
      {own && (
        <Choice
          label={t().setting}
          value={own.takesPart ? 'on' : 'off'}
          options={{ on: settings().on, off: settings().off }}
          onChange={(chosen) => void action.run(() => setTakingPart(chosen === 'on'))}
        />
      )}
      {!own && !failure && <Spinner />}
      <FailureText failure={action.failure ?? (own ? undefined : failure)} />
      <p class="soft">{t().settingHint}</p>
    </Panel>
  );
}
