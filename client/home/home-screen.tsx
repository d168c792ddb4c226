import { LEVEL_COUNT } from '../../engine/park/zones.ts';
import { ArcadeButton } from '../arcade/arcade-button.tsx';
import { Illustration } from '../gfx/illustration.tsx';
import { progress } from '../park/saved-progress.ts';
import { runsOfKind, savedRuns } from '../park/saved-runs.ts';
import { names } from '../park/strings.ts';
import { Button } from '../shell/ui/button.tsx';
import { useScreen } from '../shell/ui/screen.tsx';
import { AccountButton } from './account-button.tsx';
import { DailyTicket } from './daily-ticket.tsx';
import { Logo } from './logo.tsx';
import { Sky } from './sky.tsx';
import { t } from './strings.ts';
import './home.css';

const HAMMER = { line: 'M13 11 4.5 19.5', solid: 'M9 6l3.5-3L21 11.5 17.5 15Z' };

export function HomeScreen() {
  const main = useScreen<HTMLElement>();
  return (
    <main ref={main} class="home" tabIndex={-1} data-scrolls>
      <Sky />
      <header class="home-top">
        <AccountButton />
        <Button size="small" icon="help" label={names().help} href="/help" />
        <Button size="small" icon="settings" label={t().settings} href="/settings" />
      </header>
      <h1 class="home-logo">
        <Logo />
      </h1>
      <div class="home-hero">
        <Illustration subject={{ type: 'park' }} />
      </div>
      <nav class="home-menu stack">
        <div class="home-campaign">
          <PlayButton />
          <Button class="home-tile" icon="map" href="/map">
            {names().map}
          </Button>
        </div>
        <DailyTicket />
        <div class="home-tiles">
          <Button icon="trophy" href="/ranking">
            {t().ranking}
          </Button>
          <Button icon="calendar" href="/archive">
            {t().archive}
          </Button>
          <ArcadeButton />
          <Button tone="coral" icon={HAMMER} href="/workshop">
            {t().workshop}
          </Button>
        </div>
      </nav>
    </main>
  );
}

/** Goes back to the last level played if it was left unfinished, and otherwise on to the next. */
function PlayButton() {
  const [key, run] = runsOfKind(savedRuns.value, 'level')[0] ?? [];
  const number = key && !run?.outcome ? Number(key.split(':')[1]) : progress.value.cleared + 1;
  const isDone = number > LEVEL_COUNT;
  const isNew = number === 1 && !run;
  return (
    <Button
      class="home-play"
      tone="green"
      size="large"
      icon="play"
      href={isDone ? '/map' : `/level/${number}`}
      primary
    >
      <span>
        {isNew || isDone ? t().play : t().continue}
        {!isNew && <small>{isDone ? t().allCleared : names().level(number)}</small>}
      </span>
    </Button>
  );
}
