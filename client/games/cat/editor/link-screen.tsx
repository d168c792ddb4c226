import { useMemo } from 'preact/hooks';
import { parseRoomLink, withoutSolution } from '../../../../engine/cat/link.ts';
import type { FinishedRoom } from '../../../../engine/cat/room.ts';
import { hashText } from '../../../../engine/core/hash.ts';
import { codeOf } from '../../../../engine/level-files/link-code.ts';
import { BadLinkScreen, RemixButton } from '../../../editor/linked-level.tsx';
import { catEditor as t } from '../../../texts/cat-editor.ts';
import { address } from '../../../ui/navigation.ts';
import { catStars } from '../cabinet/record.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { wordFailure } from '../wording.ts';
import { drafts, titleOf } from './draft.ts';
import { ShareRoom } from './share-room.tsx';
import './link-screen.css';

/** Plays the room that the address's fragment holds. It earns nothing: anyone can make a room that is easy. */
export function LinkScreen() {
  const code = codeOf(address.value.hash);
  const link = useMemo(() => parseRoomLink(code), [code]);
  if (link.ok) return <LinkedRoom key={code} room={link.value} />;
  return (
    <BadLinkScreen
      game="cat"
      refusal={link.error}
      text={t().link.refusals[link.error.code]}
      wordFinding={(finding) => t().problem(finding, (failure) => wordFailure({}, failure))}
    />
  );
}

function LinkedRoom({ room }: { readonly room: FinishedRoom }) {
  // A run is saved under its room's id, and this room may be named like any other, a shipped one included.
  const played = useMemo(() => ({ ...room, id: `link:${hashText(JSON.stringify(room))}` }), [room]);
  const name = titleOf(room);
  return (
    <div class={`cat-linked ${name ? 'cat-named' : ''}`}>
      <PlayScreen
        mode={{
          room: played,
          title: name ?? t().link.friendsRoom,
          parent: '/arcade/cat',
          // A friend who has never played has had no lesson, and learns from the pawprints how a cat walks.
          showsWay: catStars.of(1) === 0,
          onSolved() {},
          action: (
            <div class="row">
              <RemixButton game="cat" drafts={drafts} level={withoutSolution(room)} />
              <ShareRoom room={room} label={t().link.share} />
            </div>
          ),
        }}
      />
    </div>
  );
}
