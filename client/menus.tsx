// Home's three menus, as one download.
import { CABINETS, countArcadeStars } from './arcade/cabinets.ts';
import { MoreMenu as ParkMore } from './games/park/cabinet/menus/more-menu.tsx';

export { FriendsMenu } from './games/park/cabinet/menus/friends-menu.tsx';
export { PlayMenu } from './games/park/cabinet/menus/play-menu.tsx';

export function MoreMenu() {
  return <ParkMore arcade={{ games: CABINETS.length, stars: countArcadeStars() }} />;
}
