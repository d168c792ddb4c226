import { cabinet as park } from '../games/park/cabinet/cabinet.tsx';
import { playerId } from '../online/player.ts';
import { movedTo } from '../online/request.ts';
import { common, play, home as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { useScreen } from '../ui/controls/screen.tsx';
import { lazy } from '../ui/lazy.tsx';
import { AccountButton } from './account-button.tsx';
import { Logo } from './logo.tsx';
import './sky.css';
import './home.css';

const HAMMER = { line: 'M13 11 4.5 19.5', solid: 'M9 6l3.5-3L21 11.5 17.5 15Z' };
const FRIENDS = {
  solid:
    'M8.5 4.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM2.5 20a6 5.5 0 0 1 12 0ZM17 6.5a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8ZM18.5 20c0-2-.5-3.7-1.5-5 3 0 4.5 2 4.5 5Z',
};
const JOYSTICK = {
  line: 'M10 8v8M18 14v2',
  solid: 'M10 3a2.6 2.6 0 1 0 0 5.2A2.6 2.6 0 0 0 10 3ZM3.5 17h17v3.5h-17Z',
};

const KeepProgress = lazy(async () => (await import('../online/account/keep-progress.tsx')).KeepProgress, {
  loading: null,
  failed: null,
});
const MovedNote = lazy(async () => (await import('../online/move/moved-note.tsx')).MovedNote, {
  loading: null,
  failed: null,
});

export function HomeScreen() {
  const main = useScreen<HTMLElement>();
  const clears = park.countClears();
  return (
    <main ref={main} class="home" tabIndex={-1} data-scrolls>
      <Sky />
      <header class="home-top">
        <div class="home-player">
          <AccountButton offers={clears > 0 ? 'getPass' : 'alreadyPlay'} />
          {playerId.value && <park.Tier />}
        </div>
        <Button size="small" icon="help" label={common().help} href="/help" />
        <Button size="small" icon="settings" label={common().settings} href="/settings" />
      </header>
      <h1 class="home-logo">
        <Logo />
      </h1>
      <div class="home-hero">
        {movedTo.value && <MovedNote />}
        <park.HomePark offersEndless={park.nextStep().href !== '/endless'} />
      </div>
      <nav class="home-menu stack">
        {!movedTo.value && (clears > 0 || playerId.value) && <KeepProgress clears={clears} />}
        <div class="home-campaign">
          <PlayButton />
          <Button class="home-tile" icon="map" href="/map">
            {play().map}
          </Button>
          <Button class="home-tile" tone="coral" icon="flag" href="/race">
            {common().race}
          </Button>
        </div>
        <park.DailyTicket />
        <div class="home-tiles">
          <Button icon="trophy" href="/ranking">
            {common().ranking}
          </Button>
          <Button icon={FRIENDS} href="/clubs">
            {common().clubs}
          </Button>
          <Button tone="coral" icon={JOYSTICK} href="/arcade">
            {common().arcade}
          </Button>
          <Button tone="coral" icon={HAMMER} href="/workshop">
            {common().workshop}
          </Button>
        </div>
      </nav>
    </main>
  );
}

function PlayButton() {
  const { href, isBegun, note } = park.nextStep();
  return (
    <Button class="home-play" tone="green" size="large" icon="play" href={href} primary>
      <span>
        {isBegun ? play().continue : t().start}
        {note && <small>{note}</small>}
      </span>
    </Button>
  );
}

const CLOUD = 'M18 44a15 15 0 0 1 2-30 21 21 0 0 1 38-3 14 14 0 0 1 21 8 13 13 0 0 1 3 25Z';

/** Sunbeams and drifting clouds, behind the home screen. */
function Sky() {
  return (
    <div class="sky" aria-hidden="true">
      {[1, 2, 3, 4].map((number) => (
        <svg key={number} class="cloud" viewBox="0 -4 100 54" aria-hidden="true">
          <path d={CLOUD} fill="#BFE2FB" transform="translate(0 4)" />
          <path d={CLOUD} fill="#FFF" />
        </svg>
      ))}
    </div>
  );
}
