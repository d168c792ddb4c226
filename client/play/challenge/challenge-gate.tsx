import type { ComponentChildren } from 'preact';
import { type ChallengeRefusal, type ChallengeRules, readChallenge } from '../../../engine/site/challenge.ts';
import { versus as t } from '../../texts/park.ts';
import { Button } from '../../ui/controls/button.tsx';
import { NoticeScreen } from '../../ui/notice-screen.tsx';

interface ChallengeGateProps<Challenge> {
  readonly rules: ChallengeRules<Challenge>;
  readonly path: string;
  readonly children: (rival: Challenge) => ComponentChildren;
}

/** Shows the challenge that a link carries, or says what is wrong with the link. */
export function ChallengeGate<Challenge>({ rules, path, children }: ChallengeGateProps<Challenge>) {
  const rival = readChallenge(rules, path);
  if (!rival.ok) return <RefusedScreen refusal={rival.error} />;
  return <>{children(rival.value)}</>;
}

export function RefusedScreen({ refusal }: { readonly refusal: ChallengeRefusal }) {
  return (
    <NoticeScreen title={t().badLink} text={t().refusals[refusal]}>
      <Button tone="green" icon="play" href="/arcade" replace primary>
        {t().toArcade}
      </Button>
    </NoticeScreen>
  );
}
