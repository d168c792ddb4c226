import { defineStrings } from '../../../shell/language.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { showToast } from '../../../shell/ui/toast.tsx';
import { wordFileProblem, wordPlace } from '../file-problems.ts';
import type { Note } from '../findings-list.tsx';
import { Slider } from '../slider.tsx';
import { CopyButton, PasteButton } from '../text-exchange.tsx';
import { formatValues, parseValues, type TuningProblem, type Values } from './settings.ts';
import type { Tuning } from './tuning.ts';
import './tuning-panel.css';

const t = defineStrings({
  en: {
    reset: 'Reset',
    pasted: 'Settings applied.',
    adjusted: (labels: string) => `Settings applied. Moved to the nearest allowed value: ${labels}.`,
    unknown: 'is not a setting here',
    notANumber: (found: string) => `must be a number, not ${found}`,
  },
  ko: {
    reset: '초기화',
    pasted: '설정을 적용했어요.',
    adjusted: (labels) => `설정을 적용했어요. 가장 가까운 허용 값으로 맞춘 항목: ${labels}`,
    unknown: '여기에 없는 설정이에요',
    notANumber: (found) => `숫자여야 해요 (적힌 값: ${found})`,
  },
});

/** A slider for each setting, with copy, paste and reset. It brings no board of its own: put it in a panel or dialog. */
export function TuningPanel<Name extends string>({ tuning }: { readonly tuning: Tuning<Name> }) {
  const { settings, values } = tuning;
  const headings = [...new Set(settings.map(({ group }) => group?.()))];

  const paste = (text: string): Note[] => {
    const pasted = parseValues(settings, text);
    if (!pasted.ok)
      return pasted.error.map((finding) => ({ place: wordPlace(finding), text: word(finding) }));
    tuning.set(pasted.value.values);
    const labels = settings
      .filter(({ name }) => pasted.value.adjusted.includes(name))
      .map(({ label }) => label());
    showToast(labels.length > 0 ? t().adjusted(labels.join(', ')) : t().pasted);
    return [];
  };

  return (
    <div class="tuning-panel">
      <div class="tuning-actions">
        <CopyButton tone="cream" size="small" text={() => formatValues(values)} />
        <PasteButton tone="cream" size="small" onText={paste} />
        <Button
          tone="coral"
          size="small"
          icon="retry"
          aria-disabled={!tuning.isChanged}
          onClick={tuning.reset}
        >
          {t().reset}
        </Button>
      </div>
      {headings.map((heading) => (
        <fieldset key={heading} class="well">
          {heading && <legend>{heading}</legend>}
          {settings
            .filter(({ group }) => group?.() === heading)
            .map(({ name, label, min, max, step, unit, initial }) => (
              <Slider
                key={name}
                {...{ min, max, step, unit }}
                label={label()}
                value={values[name]}
                isChanged={values[name] !== initial}
                onInput={(value) => tuning.set({ [name]: value } as Partial<Values<Name>>)}
              />
            ))}
        </fieldset>
      ))}
    </div>
  );
}

function word(problem: TuningProblem): string {
  if (problem.code === 'unknown-setting') return t().unknown;
  return problem.code === 'not-a-number' ? t().notANumber(problem.found) : wordFileProblem(problem);
}
