import { linkFrom } from '../../../../engine/level-files/link-code.ts';
import { formatLevelLink } from '../../../../engine/park/workshop/link.ts';
import type { SharedLevel } from '../../../../engine/park/workshop/link-v1.ts';
import { nameInText } from '../../../../engine/site/name-in-text.ts';
import { common } from '../../../texts/first.ts';
import { language } from '../../../texts/language.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import type { ButtonProps } from '../../../ui/controls/button.tsx';
import { ShareButton } from '../../../ui/share-button.tsx';
import { titleOf } from './draft.ts';

export function ShareLevel({
  shared,
  ...button
}: { readonly shared: SharedLevel } & Omit<ButtonProps, 'onClick'>) {
  const name = titleOf(shared.level);
  const message = {
    title: common().game,
    text: t().link.invitation(name && nameInText(name)),
    url: location.origin + linkFrom(language.value, formatLevelLink(shared)),
  };
  return <ShareButton tone="gold" icon="share" {...button} message={message} />;
}
