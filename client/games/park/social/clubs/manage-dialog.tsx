import { useState } from 'preact/hooks';
import type { ClubAnswer, ClubMember } from '../../../../../worker/clubs/types.ts';
import { RequestDialog } from '../../../../online/account/request-dialog.tsx';
import { GLYPHS } from '../../../../online/glyphs.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { navigate } from '../../../../ui/navigation.ts';
import { LineForm } from './line-form.tsx';
import { Member } from './member.tsx';
import { labelOf } from './messages.ts';
import { leaveClub, removeMember, renameClub, replaceInvite } from './requests.ts';

interface ManageProps {
  readonly answer: ClubAnswer;
  readonly onChange: () => void;
  readonly onClose: () => void;
}

/** The members in the order of joining, and leaving. The founder can do the rest. */
export function ManageDialog({ answer: { club, table, founder }, onChange, onClose }: ManageProps) {
  const [asking, setAsking] = useState<'rename' | 'invite' | 'leave' | ClubMember>();
  const isFounder = table.some(({ you, member }) => you && member === founder);
  const back = () => setAsking(undefined);
  const done = (): void => {
    back();
    onChange();
  };
  const leaveWarning =
    table.length === 1 ? t().leaveAsLast : isFounder ? t().leaveAsFounder : t().leaveWarning;

  return (
    <>
      <Dialog title={t().manage} onClose={onClose}>
        {isFounder && (
          <div class="row club-changes">
            <Button size="small" icon={GLYPHS.pencil} onClick={() => setAsking('rename')}>
              {t().rename}
            </Button>
            <Button size="small" icon="retry" onClick={() => setAsking('invite')}>
              {t().newInvite}
            </Button>
          </div>
        )}
        <ul class="ranking-list club-members" aria-label={t().members(table.length)}>
          {table
            .toSorted((a, b) => a.member - b.member)
            .map((row) => (
              <li key={row.member}>
                <Member member={row} among={table} />
                {row.member === founder && <span class="badge tone-gold">{t().founder}</span>}
                {isFounder && !row.you && (
                  <Button
                    tone="cream"
                    size="small"
                    icon="close"
                    label={t().removeWho(labelOf(row, table))}
                    onClick={() => setAsking(row)}
                  />
                )}
              </li>
            ))}
        </ul>
        <Button tone="cream" size="small" icon={GLYPHS.leave} onClick={() => setAsking('leave')}>
          {t().leave}
        </Button>
      </Dialog>

      {asking === 'rename' && (
        <Dialog title={t().rename} onClose={back}>
          <LineForm
            label={t().clubName}
            initial={club.name}
            submitText={t().save}
            send={(name) => renameClub(club.id, name)}
            onDone={done}
          />
        </Dialog>
      )}
      {asking === 'invite' && (
        <RequestDialog
          title={t().newInvite}
          warning={t().newInviteWarning}
          confirmText={t().newInvite}
          tone="blue"
          send={() => replaceInvite(club.id)}
          onDone={() => {
            showToast(t().newInviteDone);
            done();
          }}
          onClose={done}
        />
      )}
      {asking === 'leave' && (
        <RequestDialog
          title={t().leave}
          warning={leaveWarning}
          confirmText={t().leave}
          send={() => leaveClub(club.id)}
          onDone={() => navigate('/clubs', { replace: true })}
          onClose={back}
        />
      )}
      {typeof asking === 'object' && (
        <RequestDialog
          title={t().remove}
          warning={t().removeWarning}
          confirmText={t().remove}
          send={() => removeMember(club.id, asking.member)}
          onDone={done}
          onClose={back}
        >
          <p class="row well">
            <Member member={asking} among={table} />
          </p>
        </RequestDialog>
      )}
    </>
  );
}
