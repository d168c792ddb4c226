import { useMemo } from 'preact/hooks';
import { codeOf } from '../../../../engine/level-files/link-code.ts';
import { boardHash } from '../../../../engine/park/board-hash.ts';
import { parseLevelLink } from '../../../../engine/park/workshop/link.ts';
import type { SharedLevel } from '../../../../engine/park/workshop/link-v1.ts';
import { sketchOf, withoutProof } from '../../../../engine/park/workshop/sketch.ts';
import { BadLinkScreen, RemixButton } from '../../../editor/linked-level.tsx';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { address } from '../../../ui/navigation.ts';
import { GuidedScreen } from '../modes/guided/guided-screen.tsx';
import type { Mode } from '../modes/mode.ts';
import { drafts, titleOf } from './draft.ts';
import { ShareLevel } from './share-level.tsx';
import './link-screen.css';

/** Plays the level that the address's fragment holds. It earns nothing: anyone can make a level that is easy. */
export function LinkScreen() {
  const code = codeOf(address.value.hash);
  const mode = useMemo(() => {
    const shared = parseLevelLink(code);
    return shared.ok ? linkMode(shared.value) : shared.error;
  }, [code]);
  if ('code' in mode) {
    return (
      <BadLinkScreen
        game="park"
        refusal={mode}
        text={t().link.refusals[mode.code]}
        wordFinding={t().problem}
      />
    );
  }
  return (
    <div class={titleOf(mode.puzzle) && 'link-named'}>
      <GuidedScreen key={code} mode={mode} />
    </div>
  );
}

function linkMode(shared: SharedLevel): Mode {
  const { level, zone } = shared;
  return {
    key: `link:${boardHash(level)}`,
    title: () => titleOf(level) ?? t().link.friendsPark,
    puzzle: level,
    zone,
    parent: '/',
    record: () => ({ isNewBest: false, earnedBoosters: false }),
    actions: () => (
      <div class="row">
        <RemixButton game="park" drafts={drafts} level={sketchOf(withoutProof(level), zone)} />
        <ShareLevel shared={shared} label={t().link.share} />
      </div>
    ),
  };
}
