import { useId } from 'preact/hooks';
import './slider.css';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Follows the value as it is written, such as `%` or ` m/s`. */
  readonly unit?: string;
  readonly isChanged?: boolean;
  readonly onInput: (value: number) => void;
}

export function Slider({ label, value, min, max, step = 1, unit = '', isChanged, onInput }: SliderProps) {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={`${value}${unit}`}
        style={{ '--filled': (value - min) / (max - min) }}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
      <span class={`badge ${isChanged ? 'tone-gold' : 'tone-cream'}`} aria-hidden="true">
        {value}
        {unit}
      </span>
    </div>
  );
}
