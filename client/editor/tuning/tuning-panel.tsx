import { kit as t } from '../../texts/editor.ts';
import { Button } from '../../ui/controls/button.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { formatList } from '../../ui/format.ts';
import { wordFileProblem, wordPlace } from '../file-problems.ts';
import type { Note } from '../findings-list.tsx';
import { Slider } from '../slider.tsx';
import { CopyButton, PasteButton } from '../text-exchange.tsx';
import { formatValues, parseValues, type TuningProblem, type Values } from './settings.ts';
import type { Tuning } from './tuning.ts';
import './tuning-panel.css';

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
    showToast(labels.length > 0 ? t().tuning.adjusted(formatList(labels)) : t().tuning.pasted);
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
          {t().tuning.reset}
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
  if (problem.code === 'unknown-setting') return t().tuning.unknown;
  return problem.code === 'not-a-number' ? t().tuning.notANumber(problem.found) : wordFileProblem(problem);
}
