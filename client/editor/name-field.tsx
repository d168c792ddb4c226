import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../engine/level-files/plain-name.ts';
import './name-field.css';

interface NameFieldProps {
  readonly label: string;
  readonly name: string;
  readonly onName: (typed: string) => void;
}

/**
 * A level's name. The draft gets it tidied at each key, while the field keeps a trailing space, so that a second word
 * can be typed.
 */
export function NameField({ label, name, onName }: NameFieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      class="name-field well player-text"
      aria-label={label}
      placeholder={label}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      enterKeyHint="done"
      value={typed ?? name}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onName(value);
      }}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}
