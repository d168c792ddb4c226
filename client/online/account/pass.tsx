import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { account as t, access as texts } from '../../texts/account.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { formatList } from '../../ui/format.ts';
import { GLYPHS } from '../glyphs.ts';
import { player } from '../player.ts';
import { PlayerName } from '../player-name.tsx';
import { sendUnsent, syncState } from '../sync.ts';
import { access } from './access.ts';
import { AvatarButton } from './avatar-button.tsx';
import './pass.css';

interface PassProps {
  readonly name: string;
  /** The ways to what it has earned. */
  readonly links: ComponentChildren;
  /** Stands beside the name. */
  readonly children?: ComponentChildren;
}

/** The account as a ticket to the park, with how it is kept on the stub. */
export function Pass({ name, links, children }: PassProps) {
  // It says whether everything is saved, so nothing waits while it is shown.
  const isWaiting = syncState.value === 'syncing';
  useEffect(() => void (isWaiting && sendUnsent()), [isWaiting]);
  return (
    <section class="pass panel toy" aria-label={t().pass}>
      <div class="pass-head">
        <AvatarButton of={player.value ?? { name }} />
        <div class="grow">
          <p class="pass-kind inked">{t().pass}</p>
          <h2>
            <PlayerName name={name} />
          </h2>
        </div>
        {children}
      </div>
      <div class="pass-stub stack">
        {links}
        <p class="row soft" role="status">
          <Icon name={syncState.value === 'synced' ? 'check' : GLYPHS.cloud} />
          {t()[syncState.value]}
        </p>
        <BackUpState />
      </div>
    </section>
  );
}

/** Says nothing until the server has answered. */
function BackUpState() {
  const ways = access.value?.waysBack;
  if (!ways) return null;
  return ways.length > 0 ? (
    <p class="row soft" role="status">
      <Icon name="check" />
      {texts().backedUp(formatList(ways.map((way) => texts().ways[way])))}
    </p>
  ) : (
    <div class="pass-risk" role="status">
      <p>{texts().notBackedUp}</p>
      <p class="soft">{texts().risk}</p>
    </div>
  );
}
