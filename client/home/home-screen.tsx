import { cabinet as park } from '../games/park/cabinet/cabinet.tsx';
import { hasOwner, playerId } from '../online/player.ts';
import { movedTo } from '../online/request.ts';
import { common, home as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { useScreen } from '../ui/controls/screen.tsx';
import { Sky } from '../ui/controls/sky.tsx';
import { lazy } from '../ui/lazy.tsx';
import { AccountButton } from './account-button.tsx';
import { Logo } from './logo.tsx';
import './home.css';

const DOTS = { solid: 'M4.5 4.5h5v5h-5ZM14.5 4.5h5v5h-5ZM4.5 14.5h5v5h-5ZM14.5 14.5h5v5h-5Z' };

const MovedNote = lazy(async () => (await import('../online/move/moved-note.tsx')).MovedNote, {
  loading: null,
  failed: null,
});

/** One main button and three ways on. With the pass, Settings and a note's own button, that is seven controls at most. */
export function HomeScreen() {
  const main = useScreen<HTMLElement>();
  const hasPlayed = park.countClears() > 0;
  const { href, title, note, isDaily } = park.nextStep();
  return (
    <main ref={main} class="home" tabIndex={-1} data-scrolls>
      <Sky />
      <header class="home-top">
        <AccountButton offers={hasPlayed && !hasOwner.value ? 'getPass' : 'alreadyPlay'} />
        <Button size="small" icon="settings" label={common().settings} href="/settings" />
      </header>
      <h1 class="home-logo">
        <Logo />
      </h1>
      <div class="home-hero">
        {movedTo.value && <MovedNote />}
        <park.HomePark />
      </div>
      <nav class="home-menu">
        <Button
          class="home-play"
          tone={isDaily ? 'gold' : 'green'}
          size="large"
          icon="play"
          href={href}
          primary
        >
          <span>
            {title} <small>{note}</small>
          </span>
        </Button>
        {(hasPlayed || playerId.value) && (
          <div class="home-news">
            <park.News />
          </div>
        )}
        <div class="home-ways">
          <Button icon="map" href="/play">
            {t().play}
          </Button>
          <Button icon="friends" href="/friends">
            {t().friends}
          </Button>
          <Button icon={DOTS} href="/more">
            {t().more}
          </Button>
        </div>
      </nav>
    </main>
  );
}
