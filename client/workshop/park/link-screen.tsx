import { useMemo } from 'preact/hooks';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { codeOf, type LinkRefusal, parseLevelLink } from '../../../engine/park/workshop/link.ts';
import type { SharedLevel } from '../../../engine/park/workshop/link-v1.ts';
import { sketchOf, withoutProof } from '../../../engine/park/workshop/sketch.ts';
import { visitorLessons } from '../../park/lessons/lessons.ts';
import type { PlayMode } from '../../park/play/mode.ts';
import { PlayScreen } from '../../park/play/play-screen.tsx';
import { address, navigate } from '../../shell/navigation.ts';
import { NoticeScreen } from '../../shell/notice-screen.tsx';
import { Button } from '../../shell/ui/button.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { FindingsList } from '../kit/findings-list.tsx';
import { draft } from './draft.ts';
import { wordFileFinding } from './file-findings.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { linkWords as t } from './link-strings.ts';
import { ShareLevel, titleOf } from './share-level.tsx';
import './link-screen.css';

/** Plays the level that the address's fragment holds. It earns nothing: anyone can make a level that is easy. */
export function LinkScreen() {
  const code = codeOf(address.value.hash);
  const mode = useMemo(() => {
    const shared = parseLevelLink(code);
    return shared.ok ? linkMode(shared.value) : shared.error;
  }, [code]);
  if ('code' in mode) return <BadLink refusal={mode} />;
  return (
    <div class={titleOf(mode.puzzle) && 'link-named'}>
      <PlayScreen key={code} mode={mode} />
    </div>
  );
}

function linkMode(shared: SharedLevel): PlayMode {
  const { level, zone } = shared;
  const remix = (): void => {
    draft.edit(() => sketchOf(withoutProof(level), zone));
    navigate('/workshop');
    showToast(t().remixed);
  };
  return {
    key: `link:${boardHash(level)}`,
    title: () => titleOf(level) ?? t().friendsPark,
    puzzle: level,
    zone,
    parent: '/',
    lessons: visitorLessons(level),
    record: () => ({ isNewBest: false, earnedBoosters: false }),
    actions: () => (
      <div class="row">
        <Button class="grow" tone="green" icon={PARK_GLYPHS.pencil} primary onClick={remix}>
          {t().remix}
        </Button>
        <ShareLevel shared={shared} label={t().share} />
      </div>
    ),
  };
}

function BadLink({ refusal }: { readonly refusal: LinkRefusal }) {
  const findings = refusal.code === 'invalid' ? refusal.findings.slice(0, 1) : [];
  return (
    <NoticeScreen title={t().badLink} text={t().refusals[refusal.code]}>
      <FindingsList
        notes={findings.map((finding) => ({ place: finding.field, text: wordFileFinding(finding) }))}
      />
      {refusal.code === 'newer' ? (
        <Button tone="green" icon="retry" primary onClick={() => location.reload()}>
          {t().reload}
        </Button>
      ) : (
        <Button tone="green" icon={PARK_GLYPHS.pencil} href="/workshop" replace primary>
          {t().workshop}
        </Button>
      )}
    </NoticeScreen>
  );
}
