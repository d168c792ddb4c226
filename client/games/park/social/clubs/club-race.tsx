import { nameInText } from '../../../../../engine/site/name-in-text.ts';
import type { Club } from '../../../../../worker/clubs/types.ts';
import { api, requestAsPlayer } from '../../../../online/api.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { useReply } from '../../../../online/use-reply.ts';
import { common } from '../../../../texts/first.ts';
import { language } from '../../../../texts/language.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ShareButton } from '../../../../ui/share-button.tsx';
import './club-race.css';

/** The club's standing race: who is in its room, the way in, and its link. It loads again when `round` changes. */
export function ClubRace({ club, round }: { readonly club: Club; readonly round: string }) {
  const { value } = useReply(`${club.id} ${club.invite}`, round, () =>
    requestAsPlayer(() => api.clubs[':id'].race.$get({ param: { id: club.id } })),
  );
  const isBusy = Boolean(value?.race.names?.length);
  if (!value) return null;

  const { code, names, avatars } = value.race;
  const url = `${location.origin}/race/${code}?lang=${language.value}`;
  return (
    <Panel title={t().club.title}>
      <p class="soft" role="status">
        {names && (isBusy ? t().club.inRoom(names.length) : t().club.empty)} {!isBusy && t().club.lasts}
      </p>
      {isBusy && (
        <ul class="club-racers">
          {names?.map((name, at) => (
            <li key={name}>
              <Avatar of={{ name, avatar: avatars?.[at] }} />
              <PlayerName name={name} />
            </li>
          ))}
        </ul>
      )}
      <div class="club-race-buttons">
        <Button tone={isBusy ? 'green' : 'blue'} icon="flag" href={`/race/${code}`}>
          {t().club.enter}
        </Button>
        <ShareButton
          tone="cream"
          icon="share"
          message={{ title: common().game, text: t().club.invitation(nameInText(club.name)), url }}
        >
          {t().club.post}
        </ShareButton>
      </div>
    </Panel>
  );
}
