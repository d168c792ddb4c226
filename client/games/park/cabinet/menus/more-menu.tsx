import { Picture } from '../../../../gfx/picture.tsx';
import { Guest } from '../../../../online/guest.tsx';
import { player } from '../../../../online/player.ts';
import { common, home, park as names } from '../../../../texts/first.ts';
import { menus as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Star } from '../../../../ui/controls/stars.tsx';
import { Flame } from '../../board/marks/flame.tsx';
import { countStars } from '../../saves/totals.ts';
import { Booth, Booths, Toy } from './booths.tsx';
import { Visitor } from './visitor.tsx';

const JOYSTICK = {
  line: 'M10 8v8M18 14v2',
  solid: 'M10 3a2.6 2.6 0 1 0 0 5.2A2.6 2.6 0 0 0 10 3ZM3.5 17h17v3.5h-17Z',
};

interface MoreMenuProps {
  readonly arcade: { readonly games: number; readonly stars: number };
}

export function MoreMenu({ arcade }: MoreMenuProps) {
  return (
    <Booths title={home().more}>
      <Booth
        href="/arcade"
        paint="purple"
        title={common().arcade}
        line={arcade.stars > 0 ? t().stars(arcade.stars) : t().arcade(arcade.games)}
        primary
      >
        <Toy at={[64, -3, 70]}>
          <Picture of={PICTURES.booths.tent} />
        </Toy>
        <Toy at={[18, 6, 28]}>
          <Icon name={JOYSTICK} />
        </Toy>
      </Booth>
      <Booth href="/workshop" paint="red" title={common().workshop} line={t().workshop}>
        <Toy at={[50, -3, 82]}>
          <Picture of={PICTURES.booths.crane} />
        </Toy>
      </Booth>
      <Booth href="/stats" paint="gold" title={names().myRecord} line={t().stars(countStars())}>
        <Toy at={[50, 0, 54]}>
          <Guest of={player.value ?? 0} />
        </Toy>
        <Toy at={[16, 14, 26]}>
          <Star />
        </Toy>
        <Toy at={[85, 14, 26]}>
          <Flame />
        </Toy>
      </Booth>
      <Booth href="/help" paint="blue" title={common().help} line={t().help}>
        <Toy at={[70, -2, 68]}>
          <Picture of={PICTURES.booths.balloons} />
        </Toy>
        <Toy at={[24, 0, 36]}>
          <Visitor color="G" look={3} />
        </Toy>
        <Toy at={[20, 46, 22]}>
          <Icon name="help" />
        </Toy>
      </Booth>
    </Booths>
  );
}
