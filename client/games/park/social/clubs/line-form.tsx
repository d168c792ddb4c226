import { useId, useState } from 'preact/hooks';
import { useAction } from '../../../../online/account/use-action.ts';
import { FailureText } from '../../../../online/failure-text.tsx';
import type { Reply } from '../../../../online/request.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import '../../../../online/account/account.css';

/** The server has the real limits. This only stops a wild paste. */
const MOST_CODE_UNITS = 600;

interface LineFormProps<Answer> {
  readonly label: string;
  readonly initial?: string;
  readonly submitText: string;
  readonly send: (text: string) => Reply<Answer>;
  readonly onDone: (answer: Answer) => void;
}

/** One line of text and its button: a club's name, or an invitation. */
export function LineForm<Answer>({ label, initial = '', submitText, send, onDone }: LineFormProps<Answer>) {
  const [text, setText] = useState(initial);
  const action = useAction();
  const failureId = useId();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(() => send(text.trim()), onDone);
      }}
    >
      <div class="row club-form">
        <label class="field grow">
          <input
            type="text"
            dir="auto"
            aria-label={label}
            placeholder={label}
            aria-describedby={action.failure && failureId}
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="done"
            required
            maxLength={MOST_CODE_UNITS}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              action.clear();
            }}
          />
        </label>
        <Button type="submit" tone="green" aria-disabled={action.busy}>
          {submitText}
        </Button>
      </div>
      <FailureText
        id={failureId}
        failure={action.failure}
        instead={{ 'not-found': t().deadInvitationBody }}
      />
    </form>
  );
}
