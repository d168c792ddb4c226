import { useEffect } from 'preact/hooks';
import { addDays, FIRST_PARK_DATE, parkNumber } from '../../../../../engine/site/calendar.ts';
import { today } from '../../../../online/clock.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { formatDate } from '../../../../ui/format.ts';
import { navigate } from '../../../../ui/navigation.ts';

/** Each date is a new screen. The arrow that led here keeps the focus, so that it can be pressed again. */
let lastStep = 0;

interface DateStepperProps {
  readonly date: string;
  readonly firstDate?: string | undefined;
  /** The address of another day is this, and then its date. */
  readonly path: string;
  readonly note: string | undefined;
}

export function DateStepper({ date, firstDate = FIRST_PARK_DATE, path, note }: DateStepperProps) {
  useEffect(() => {
    lastStep = 0;
  }, []);
  const arrow = (step: number, isAtEnd: boolean) => (
    <Button
      tone="gold"
      size="small"
      icon={step < 0 ? 'back' : 'next'}
      label={step < 0 ? t().dayBefore : t().dayAfter}
      aria-disabled={isAtEnd}
      primary={step === lastStep}
      onClick={() => {
        if (isAtEnd) return;
        lastStep = step;
        navigate(`${path}/${addDays(date, step)}`, { replace: true });
      }}
    />
  );
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  const day = formatDate(date, {
    year,
    month: 'short',
    day: 'numeric',
    weekday: date === today() ? undefined : 'short',
  });
  return (
    <div class="date-stepper">
      {arrow(-1, date <= firstDate)}
      <div class="toy tone-cream ranking-day">
        <h2>{date === today() ? `${t().today} · ${day}` : day}</h2>
        <p class="soft">
          {t().shortPark(parkNumber(date))}
          {note && ` · ${note}`}
        </p>
      </div>
      {arrow(1, date === today())}
    </div>
  );
}
