import { CardPicture, type Picture } from './card-picture.tsx';

interface IllustratedCardProps {
  readonly picture: Picture;
  /** The heading, then the text. */
  readonly words: readonly string[];
  readonly isCompact?: boolean;
}

export function IllustratedCard({ picture, words: [heading, text], isCompact }: IllustratedCardProps) {
  return (
    <div class={isCompact ? 'card card-compact' : 'card'}>
      <CardPicture picture={picture} />
      <div>
        <h3>{heading}</h3>
        <p class="soft">{text}</p>
      </div>
    </div>
  );
}
