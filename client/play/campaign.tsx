import type { ComponentChildren } from 'preact';
import { play as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { NotFoundScreen, NoticeScreen } from '../ui/notice-screen.tsx';

/** A game's numbered levels, from 1. */
export interface Campaign {
  readonly levelCount: number;
  hrefOf(number: number): string;
  nameOf(number: number): string;
  /** 0 until the level is cleared. */
  starsOf(number: number): number;
  /** The level to play next. */
  current(): number;
  /** What would open a level, or nothing if it is open. */
  whyLocked(number: number): string | undefined;
}

interface LevelGateProps {
  readonly campaign: Omit<Campaign, 'starsOf'>;
  /** The level's number, as the address has it. */
  readonly page: string;
  readonly children: (number: number) => ComponentChildren;
}

/** Shows the level that a page names if it exists and is open, and otherwise says why not. */
export function LevelGate({ campaign, page, children }: LevelGateProps) {
  const number = Number(page);
  if (!/^\d+$/.test(page) || number < 1 || number > campaign.levelCount) return <NotFoundScreen />;
  const reason = campaign.whyLocked(number);
  if (reason === undefined) return <>{children(number)}</>;
  const current = campaign.current();
  return (
    <NoticeScreen title={t().notOpen} text={reason}>
      <Button tone="green" icon="play" href={campaign.hrefOf(current)} replace primary>
        {campaign.nameOf(current)}
      </Button>
    </NoticeScreen>
  );
}
