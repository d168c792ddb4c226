import type { ComponentChildren } from 'preact';
import { Button } from './button.tsx';
import './choice.css';

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: Readonly<Record<Value, ComponentChildren>>;
  readonly onChange: (value: Value) => void;
}

/** A row of buttons of which one is pressed in. */
export function Choice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <Button
          key={option}
          size="small"
          tone={option === value ? 'blue' : 'cream'}
          icon={option === value ? 'check' : undefined}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {options[option]}
        </Button>
      ))}
    </fieldset>
  );
}
