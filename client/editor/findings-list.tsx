import { Button } from '../ui/controls/button.tsx';
import { Icon } from '../ui/controls/icon.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import './findings-list.css';

/** A finding in the player's language. */
export interface Note {
  readonly text: string;
  /** Where it is in a file. */
  readonly place?: string;
  /** It is worth knowing, but the level works. */
  readonly isAdvice?: boolean;
  /** Shows where it is, or mends it. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** A file can have hundreds of findings, and the first few explain the rest. */
const MOST_SHOWN = 12;

export function FindingsList({ notes }: { readonly notes: readonly Note[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="findings">
      {notes.slice(0, MOST_SHOWN).map(({ text, place, isAdvice, action }, index) => (
        <li key={index} class="well">
          <Pin isAdvice={isAdvice} />
          <p class="grow">
            {place && <b class="player-text">{place}</b>}
            {text}
          </p>
          {action && (
            <Button size="small" onClick={action.run}>
              {action.label}
            </Button>
          )}
        </li>
      ))}
      {notes.length > MOST_SHOWN && <li class="soft">+{notes.length - MOST_SHOWN}</li>}
    </ul>
  );
}

/** The mark of a finding, in a list and on the cell or field that it is about. */
export function Pin({ isAdvice }: Pick<Note, 'isAdvice'>) {
  return (
    <span class={`pin inked ${isAdvice ? 'tone-gold' : 'tone-coral'}`}>
      <Icon name={isAdvice ? 'help' : GLYPHS.warning} />
    </span>
  );
}
