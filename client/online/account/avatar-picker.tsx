import { useState } from 'preact/hooks';
import { times } from '../../../art/math.ts';
import { AVATAR_LOOKS, avatarIn, type Outfit, outfitOf } from '../../../engine/park/avatar.ts';
import { COLORS } from '../../../engine/park/pieces.ts';
import { Picture } from '../../gfx/picture.tsx';
import { account, avatars as t } from '../../texts/account.ts';
import { board } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { api, requestAsPlayer } from '../api.ts';
import { FailureText } from '../failure-text.tsx';
import { Avatar, Guest } from '../guest.tsx';
import { setPlayer } from '../player.ts';
import { useAction } from './use-action.ts';
import './avatar-picker.css';

/** Nothing is sent until Save, so trying every look costs one request. */
export function AvatarPicker({ initial, onDone }: { readonly initial: number; readonly onDone: () => void }) {
  const [avatar, setAvatar] = useState(initial);
  const action = useAction();
  const withPart = (part: Partial<Outfit>): number => avatarIn({ ...outfitOf(avatar), ...part });
  const choice = (option: number) =>
    ({ type: 'button', 'aria-pressed': option === avatar, onClick: () => setAvatar(option) }) as const;

  const save = () =>
    action.run(
      () => requestAsPlayer(() => api.me.avatar.$put({ json: { avatar } })),
      ({ player }) => {
        setPlayer(player);
        onDone();
      },
    );

  return (
    <div class="avatar-picker stack">
      <div class="row">
        <Guest of={avatar} />
        <fieldset class="avatar-looks grow" aria-label={t().look}>
          {times(AVATAR_LOOKS, (look) => (
            <button key={look} aria-label={t().looks[look]} {...choice(withPart({ look }))}>
              <Avatar of={withPart({ look })} />
            </button>
          ))}
        </fieldset>
      </div>
      <fieldset class="avatar-colors" aria-label={t().color}>
        {COLORS.map((color) => (
          <button key={color} aria-label={board().narration.colors[color]} {...choice(withPart({ color }))}>
            <Picture of={PICTURES.balloons[color]} />
          </button>
        ))}
      </fieldset>
      <p class="soft centered">{t().whoSees}</p>
      <FailureText failure={action.failure} />
      <Button tone="green" icon="check" aria-disabled={action.busy} onClick={save}>
        {account().save}
      </Button>
    </div>
  );
}
