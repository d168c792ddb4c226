import { useLayoutEffect, useMemo } from 'preact/hooks';
import { drawParade, PARADE_BOUNDS, PARADE_S } from '../../../../art/figures/parade.ts';
import { LEVEL_COUNT } from '../../../../engine/park/zones.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { useCommands } from '../../../platform/input/commands.ts';
import { useStrayPressGuard } from '../../../platform/input/stray-presses.ts';
import { common, park as names, play } from '../../../texts/first.ts';
import { ownPark as t } from '../../../texts/park.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { useScreen } from '../../../ui/controls/screen.tsx';
import { goBack } from '../../../ui/navigation.ts';
import { NoticeScreen } from '../../../ui/notice-screen.tsx';
import { cueSound } from '../board/sounds.ts';
import { enterZone } from '../board/whereabouts.ts';
import { progress } from '../saves/progress.ts';
import { reach } from '../saves/totals.ts';
import { LivePicture, type Show } from './live-picture.tsx';
import './parade-screen.css';

const BANG_EVERY_S = 1.6;

export function ParadeScreen() {
  if (progress.value.cleared === LEVEL_COUNT) return <Parade />;
  return <NoticeScreen title={play().notOpen} text={t().paradeLocked(LEVEL_COUNT)} />;
}

/** The campaign's finale. It opens by itself after the last level, while the player may still be tapping. */
function Parade() {
  const main = useScreen<HTMLElement>(names().zones.night);
  const isGuarded = useStrayPressGuard('taps-and-keys');
  useLayoutEffect(() => reach('parade'), []);
  useLayoutEffect(() => enterZone({ zone: 'night' }), []);
  useCommands((command) => {
    if (command.type === 'cancel') goBack('/');
    return command.type === 'cancel' || (isGuarded && command.type === 'confirm');
  });
  const show = useMemo((): Show => {
    let bangs = -1;
    return {
      bounds: PARADE_BOUNDS,
      drop: 1,
      lengthS: PARADE_S,
      draw: drawParade,
      onShown(seconds) {
        const due = Math.floor(Math.min(seconds, PARADE_S) / BANG_EVERY_S);
        if (due > bangs) playSound(cueSound(bangs < 0 ? { type: 'chain', length: 3 } : { type: 'firework' }));
        bangs = due;
      },
    };
  }, []);

  return (
    <main ref={main} class="parade" tabIndex={-1} data-guarded={isGuarded || undefined} data-scrolls>
      <div class="parade-stage">
        <LivePicture show={show} label={t().paradePicture} />
      </div>
      <header class="parade-words stack">
        <h1 class="inked">{names().zones.night}</h1>
        <p class="inked">{t().paradeLine(LEVEL_COUNT)}</p>
      </header>
      <footer class="parade-onward stack">
        <p>{t().neverCloses}</p>
        <div class="row">
          <Button icon="back" label={common().back} onClick={() => goBack('/')} />
          <Button class="grow" tone="green" icon="play" href="/endless" replace primary>
            {t().onToEndless}
          </Button>
        </div>
      </footer>
    </main>
  );
}
