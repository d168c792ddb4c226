import { useMemo } from 'preact/hooks';
import { formatRoomLink } from '../../../../engine/cat/link.ts';
import type { FinishedRoom } from '../../../../engine/cat/room.ts';
import { linkFrom } from '../../../../engine/level-files/link-code.ts';
import { nameInText } from '../../../../engine/site/name-in-text.ts';
import { catCabinet as cabinet } from '../../../texts/arcade.ts';
import { catEditor as t } from '../../../texts/cat-editor.ts';
import { language } from '../../../texts/language.ts';
import { Button, type ButtonProps } from '../../../ui/controls/button.tsx';
import { showToast } from '../../../ui/controls/toast.tsx';
import { ShareButton } from '../../../ui/share-button.tsx';
import { titleOf } from './draft.ts';

interface ShareRoomProps extends Omit<ButtonProps, 'onClick'> {
  /** Nothing, while the room has no known solution. A press then calls `onUnfinished`. */
  readonly room: FinishedRoom | undefined;
  readonly onUnfinished?: () => void;
}

/** Shares a room's link, or says why it has none. */
export function ShareRoom({ room, onUnfinished, ...rest }: ShareRoomProps) {
  const link = useMemo(() => room && formatRoomLink(room), [room]);
  const button = { tone: 'gold', icon: 'share', ...rest } as const;
  if (!room) return <Button {...button} onClick={onUnfinished} />;
  if (!link) return <Button {...button} onClick={() => showToast(t().link.tooWordy, 'workshop')} />;
  const name = titleOf(room);
  const text = t().link.invitation(name && nameInText(name));
  const url = location.origin + linkFrom(language.value, link);
  return <ShareButton {...button} message={{ title: cabinet().title, text, url }} />;
}
