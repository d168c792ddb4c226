import type { ComponentChildren } from 'preact';
import { kit as t } from '../texts/editor.ts';
import { Button } from '../ui/controls/button.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import { Pin } from './findings-list.tsx';
import './stepper.css';

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Stands in the label's place on the screen. */
  readonly picture?: ComponentChildren;
  /** A finding is about this field. */
  readonly isPinned?: boolean;
  readonly onChange: (value: number) => void;
}

/** A small number between a minus and a plus. A button at its limit keeps the focus, so it is not `disabled`. */
export function Stepper({ label, value, min, max, picture, isPinned, onChange }: StepperProps) {
  const button = (step: 1 | -1) => {
    const isAtLimit = step > 0 ? value >= max : value <= min;
    return (
      <Button
        size="small"
        icon={step > 0 ? GLYPHS.plus : GLYPHS.minus}
        label={step > 0 ? t().more(label) : t().less(label)}
        aria-disabled={isAtLimit}
        onClick={() => isAtLimit || onChange(value + step)}
      />
    );
  };
  return (
    <fieldset class="stepper" aria-label={label}>
      {button(-1)}
      <span class="stepper-face">
        {picture ?? <small>{label}</small>}
        <output aria-label={label}>{value}</output>
      </span>
      {button(1)}
      {isPinned && <Pin />}
    </fieldset>
  );
}
