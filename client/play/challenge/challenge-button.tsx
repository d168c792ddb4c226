import type { ChallengeRules } from '../../../engine/site/challenge.ts';
import { challengePath } from '../../../engine/site/challenge.ts';
import { common } from '../../texts/first.ts';
import { language } from '../../texts/language.ts';
import { versus as t } from '../../texts/park.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import type { Row } from './side-by-side.tsx';

/** A game's challenges as its screens show them. */
export interface Contest<Challenge, Measure extends string> {
  readonly rules: ChallengeRules<Challenge, Measure>;
  /** The game, what was played and how it went, as the lines of a chat message. */
  lines(challenge: Challenge): readonly string[];
  rows(): Readonly<Record<Measure, Row<Challenge>>>;
}

interface Props<Challenge, Measure extends string> {
  readonly contest: Contest<Challenge, Measure>;
  readonly own: Challenge;
  /** The result answers a friend's challenge. */
  readonly isReply: boolean;
}

/** Sends a result to a chat, with its link. */
export function ChallengeButton<Challenge, Measure extends string>(props: Props<Challenge, Measure>) {
  const { contest, own } = props;
  const message = {
    title: common().game,
    text: [...contest.lines(own), t().beatThat].join('\n'),
    url: `${location.origin}${challengePath(contest.rules, own)}?lang=${language.value}`,
  };
  return (
    <ShareButton class="grow" tone="gold" icon="flag" message={message}>
      {props.isReply ? t().sendBack : t().challenge}
    </ShareButton>
  );
}
