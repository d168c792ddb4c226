import { common } from '../../../../texts/first.ts';
import { coach as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Star } from '../../../../ui/controls/stars.tsx';
import type { Coach } from './coach.ts';
import { explainMistake, summarizeReview } from './sentences.ts';

export function ReviewPanel({ coach }: { readonly coach: Coach }) {
  const { at, moves } = coach.line.value;
  const [mistake, isPlaying] = [coach.mistake.value, coach.isPlaying.value];
  return (
    <>
      <div class="coach-words" data-lost={mistake?.lost} aria-live={isPlaying ? 'off' : 'polite'}>
        <h2>{mistake ? t().lost[mistake.lost](mistake.index + 1) : t().position(at, moves.length)}</h2>
        <p>{mistake ? explainMistake(coach.state.value, mistake) : summarizeReview(coach.review.value)}</p>
        {coach.review.value === 'unavailable' && (
          <Button size="small" tone="cream" icon="retry" onClick={coach.analyse}>
            {common().tryAgain}
          </Button>
        )}
      </div>
      <Scrubber coach={coach} />
      <div class="coach-buttons row">
        <Button
          size="small"
          icon="back"
          label={t().previous}
          aria-disabled={at === 0}
          onClick={() => coach.seek(at - 1)}
        />
        <Button
          size="small"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? t().pause : t().play}
          onClick={coach.togglePlaying}
        />
        <Button
          size="small"
          icon="next"
          label={t().next}
          aria-disabled={at === moves.length}
          onClick={() => coach.seek(at + 1)}
        />
        <Button class="grow" size="small" tone="green" primary onClick={coach.practise}>
          {t().practiseFromHere}
        </Button>
      </div>
    </>
  );
}

/** A mark stands at the position just before the mistake, where the better move can still be seen. */
function Scrubber({ coach }: { readonly coach: Coach }) {
  const { at, moves } = coach.line.value;
  const share = (position: number): number => position / Math.max(1, moves.length);
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={moves.length}
        value={at}
        aria-label={t().scrubber}
        aria-valuetext={t().position(at, moves.length)}
        style={{ '--filled': share(at) }}
        onInput={({ currentTarget }) => coach.seek(currentTarget.valueAsNumber)}
      />
      {coach.mistakes.value.map(({ index, lost }) => (
        <button
          key={index}
          type="button"
          class={`scrubber-mark inked toy tone-${lost === 'star' ? 'gold' : 'coral'}`}
          style={{ '--at': share(index) }}
          data-here={index === at}
          aria-label={t().lost[lost](index + 1)}
          onClick={() => coach.seek(index)}
        >
          {lost === 'star' ? <Star earned={false} /> : <Icon name="close" />}
        </button>
      ))}
    </div>
  );
}
