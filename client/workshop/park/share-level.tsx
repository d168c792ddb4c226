import { plainName } from '../../../engine/park/workshop/edit.ts';
import { formatLevelLink } from '../../../engine/park/workshop/link.ts';
import type { SharedLevel } from '../../../engine/park/workshop/link-v1.ts';
import { UNNAMED } from '../../../engine/park/workshop/sketch.ts';
import { ShareButton } from '../../online/share-button.tsx';
import { t as shell } from '../../shell/strings.ts';
import type { ButtonProps } from '../../shell/ui/button.tsx';
import { linkWords as t } from './link-strings.ts';

/** A level's name, if its author gave it one. */
export function titleOf({ id }: { readonly id: string }): string | undefined {
  return (id !== UNNAMED && plainName(id)) || undefined;
}

export function ShareLevel({
  shared,
  ...button
}: { readonly shared: SharedLevel } & Omit<ButtonProps, 'onClick'>) {
  const message = {
    title: shell().game,
    text: t().invitation(titleOf(shared.level)),
    url: location.origin + formatLevelLink(shared),
  };
  return <ShareButton tone="gold" icon="share" {...button} message={message} />;
}
