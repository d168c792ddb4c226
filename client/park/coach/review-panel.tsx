import { Button } from '../../shell/ui/button.tsx';
import { Icon } from '../../shell/ui/icon.tsx';
import { Star } from '../../shell/ui/stars.tsx';
import { explainMistake, summarizeReview } from './sentences.ts';
import type { CoachSession } from './session.ts';
import { t } from './strings.ts';

export function ReviewPanel({ session }: { readonly session: CoachSession }) {
  const { at, moves } = session.line.value;
  const [mistake, isPlaying] = [session.mistake.value, session.isPlaying.value];
  return (
    <>
      <div class="coach-words" data-lost={mistake?.lost} aria-live={isPlaying ? 'off' : 'polite'}>
        <h2>{mistake ? t().lost[mistake.lost](mistake.index + 1) : t().position(at, moves.length)}</h2>
        <p>
          {mistake ? explainMistake(session.state.value, mistake) : summarizeReview(session.review.value)}
        </p>
      </div>
      <Scrubber session={session} />
      <div class="coach-buttons row">
        <Button
          size="small"
          icon="back"
          label={t().previous}
          aria-disabled={at === 0}
          onClick={() => session.seek(at - 1)}
        />
        <Button
          size="small"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? t().pause : t().play}
          onClick={session.togglePlaying}
        />
        <Button
          size="small"
          icon="next"
          label={t().next}
          aria-disabled={at === moves.length}
          onClick={() => session.seek(at + 1)}
        />
        <Button class="grow" size="small" tone="green" primary onClick={session.practise}>
          {t().practiseFromHere}
        </Button>
      </div>
    </>
  );
}

/** A mark stands at the position just before its move, where there is still a choice to look at. */
function Scrubber({ session }: { readonly session: CoachSession }) {
  const { at, moves } = session.line.value;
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
        onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
      />
      {session.mistakes.value.map(({ index, lost }) => (
        <button
          key={index}
          type="button"
          class={`scrubber-mark inked toy tone-${lost === 'star' ? 'gold' : 'coral'}`}
          style={{ '--at': share(index) }}
          data-here={index === at}
          aria-label={t().lost[lost](index + 1)}
          onClick={() => session.seek(index)}
        >
          {lost === 'star' ? <Star earned={false} /> : <Icon name="close" />}
        </button>
      ))}
    </div>
  );
}
