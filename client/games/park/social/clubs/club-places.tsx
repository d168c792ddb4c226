import { useState } from 'preact/hooks';
import type { ClubSummary } from '../../../../../worker/clubs/types.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { common } from '../../../../texts/first.ts';
import { places, ranking, clubs as t } from '../../../../texts/social.ts';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { PlaceLine } from '../place-line.tsx';
import { Pennant } from './banner.tsx';
import './clubs.css';

interface ClubPlacesProps {
  readonly date: string;
  /** They are `undefined` until the server has answered. */
  readonly clubs: readonly ClubSummary[] | undefined;
}

/** The clubs' line of a daily park's result. Of several it shows the one where most have played, and opens on them all. */
export function ClubPlaces({ date, clubs }: ClubPlacesProps) {
  const [isOpen, setOpen] = useState(false);
  const [busiest, ...others] = clubs?.toSorted((a, b) => b.played - a.played) ?? [];
  if (!busiest) {
    const mark = <Icon name="friends" />;
    return <PlaceLine of="club" href="/clubs" mark={mark} name={common().clubs} note={clubs && t().start} />;
  }
  const lineOf = ({ id, name, rank, played, members }: ClubSummary, more = 0) => (
    <PlaceLine
      key={id}
      of="club"
      {...(more > 0 ? { onClick: () => setOpen(true) } : { href: `/clubs/${id}/${date}` })}
      mark={<Pennant name={name} />}
      name={<PlayerName name={name} />}
      note={t().playedOf(played, members) + (more > 0 ? ` · ${places().moreClubs(more)}` : '')}
    >
      {rank && ranking().rank(rank)}
    </PlaceLine>
  );
  return (
    <>
      {lineOf(busiest, others.length)}
      {isOpen && (
        <Dialog title={t().yourClubs} onClose={() => setOpen(false)}>
          <div class="places">{[busiest, ...others].map((club) => lineOf(club))}</div>
        </Dialog>
      )}
    </>
  );
}
