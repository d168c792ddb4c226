import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { unmarked } from '../../platform/share.ts';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import { Avatar } from '../guest.tsx';
import { player } from '../player.ts';
import type { Reply } from '../request.ts';
import { useAction } from './use-action.ts';
import './account.css';

/** The server counts visible characters, of which one emoji can take a dozen units. This only stops a wild paste. */
const MOST_CODE_UNITS = 400;

interface NameFormProps {
  readonly initial?: string;
  readonly submitText: string;
  readonly send: (name: string) => Reply<unknown>;
  readonly onDone?: () => void;
  /** Stands beside the button that sends. */
  readonly children?: ComponentChildren;
}

/** One field, with the player's avatar or the one that the name picks. Suggestions let a gamepad, which cannot type, pick a name. */
export function NameForm({ initial = '', submitText, send, onDone, children }: NameFormProps) {
  const [name, setName] = useState(initial);
  const action = useAction();
  const failureId = useId();
  const trimmed = name.trim();

  function change(next: string): void {
    setName(next);
    action.clear();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const refuseEmpty = async (): Reply<never> => ({ ok: false, error: { code: 'bad-name' } });
    void action.run(trimmed ? () => send(trimmed) : refuseEmpty, onDone);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="row name-row">
        <label class="field grow">
          <Avatar of={player.value ?? { name: trimmed }} />
          <input
            type="text"
            name="nickname"
            dir="auto"
            aria-label={t().nickname}
            placeholder={t().nickname}
            aria-invalid={action.failure?.code.endsWith('-name')}
            aria-describedby={action.failure && failureId}
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="done"
            maxLength={MOST_CODE_UNITS}
            value={name}
            onInput={(event) => change(event.currentTarget.value)}
          />
        </label>
        <Button icon={GLYPHS.shuffle} label={t().suggest} onClick={() => change(suggestName())} />
      </div>
      <FailureText id={failureId} failure={action.failure} />
      <div class="row form-buttons">
        <Button type="submit" tone="green" icon="check" aria-disabled={action.busy}>
          {submitText}
        </Button>
        {children}
      </div>
    </form>
  );
}

function suggestName(): string {
  return t()
    .nameWords.map((list) => unmarked(list).split(' '))
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(' ');
}
