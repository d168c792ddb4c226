import { useEffect } from 'preact/hooks';
import { FANFARE, starSound } from '../../platform/audio/fanfare.ts';
import { playSound } from '../../platform/audio/sound.ts';
import { common as t } from '../../texts/first.ts';
import { Star } from './stars.tsx';
import './star-crest.css';

const STAR_EVERY_MS = 380;
const CONFETTI = ['#F2574F', '#FFC93A', '#3A8CFF', '#1FB265', '#F76AB0', '#14D2E2'];
const PIECES_PER_BURST = 10;

/** The three stars over a result. Those earned land one by one, each with a note and a burst of confetti. */
export function StarCrest({ stars }: { readonly stars: number }) {
  useEffect(() => {
    playSound(FANFARE);
    const timers = Array.from({ length: stars }, (_, index) =>
      setTimeout(() => playSound(starSound(index + 1)), (index + 1) * STAR_EVERY_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, [stars]);

  return (
    <div class="star-crest" role="img" aria-label={t().stars(stars, 3)}>
      {[1, 2, 3].map((number) => (
        <span key={number} class="star-slot" style={{ '--lands': `${number * STAR_EVERY_MS}ms` }}>
          <Star earned={false} />
          {number <= stars && (
            <span class="star-earned">
              <Confetti burst={number} />
              <Star />
            </span>
          )}
        </span>
      ))}
    </div>
  );
}

/** It flies from the middle of a `.star-earned` when that `--lands`. Bursts 1 to 3 each have their own angles. */
export function Confetti({ burst }: { readonly burst: number }) {
  return (
    <>
      {Array.from({ length: PIECES_PER_BURST }, (_, piece) => (
        <i
          key={piece}
          style={{
            '--turn': `${(piece + burst / 3) / PIECES_PER_BURST}turn`,
            '--reach': piece % 2 ? '1.1em' : '1.6em',
            background: CONFETTI[(piece + burst) % CONFETTI.length],
          }}
        />
      ))}
    </>
  );
}
