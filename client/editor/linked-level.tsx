// What the screens that play a linked level share.
import type { Place } from '../../engine/level-files/finding.ts';
import type { LinkRefusal } from '../../engine/level-files/link-code.ts';
import { kit as t } from '../texts/editor.ts';
import { Button } from '../ui/controls/button.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import { navigate } from '../ui/navigation.ts';
import { NoticeScreen, ReloadButton } from '../ui/notice-screen.tsx';
import type { Drafts } from './drafts.ts';
import { addDraft } from './drafts-dialog.tsx';
import { FindingsList } from './findings-list.tsx';
import { EDITORS, type EditedGame } from './other-games.ts';

interface RemixProps<Value> {
  readonly game: EditedGame;
  readonly drafts: Drafts<Value>;
  readonly level: Value;
}

/** Takes a level to its editor, as a new draft. */
export function RemixButton<Value>({ game, drafts, level }: RemixProps<Value>) {
  const remix = (): void => {
    addDraft(drafts, level);
    navigate(EDITORS[game]);
  };
  return (
    <Button class="grow" tone="cream" icon={GLYPHS.pencil} onClick={remix}>
      {t().link.remix}
    </Button>
  );
}

interface BadLinkProps<Found> {
  readonly game: EditedGame;
  readonly refusal: LinkRefusal<Found>;
  /** The refusal in the game's own words. */
  readonly text: string;
  readonly wordFinding: (finding: Found) => string;
}

export function BadLinkScreen<Found extends Place>({
  game,
  refusal,
  text,
  wordFinding,
}: BadLinkProps<Found>) {
  const findings = refusal.code === 'invalid' ? refusal.findings.slice(0, 1) : [];
  return (
    <NoticeScreen title={t().link.bad} text={text}>
      <FindingsList
        notes={findings.map((finding) => ({ place: finding.field, text: wordFinding(finding) }))}
      />
      {refusal.code === 'newer' ? (
        <ReloadButton primary />
      ) : (
        <Button tone="green" icon={GLYPHS.pencil} href={EDITORS[game]} replace primary>
          {t().link.build}
        </Button>
      )}
    </NoticeScreen>
  );
}
