import './selectable-text.css';

interface SelectableTextProps {
  readonly label: string;
  readonly text: string;
  /** Takes the focus when its dialog opens. */
  readonly primary?: boolean;
}

/** Text for copying by hand, all of which a tap or the focus selects. */
export function SelectableText({ label, text, primary }: SelectableTextProps) {
  const selectAll = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }) =>
    currentTarget.setSelectionRange(0, text.length);
  return (
    <textarea
      class="selectable-text well"
      aria-label={label}
      data-primary={primary || undefined}
      rows={4}
      readOnly
      value={text}
      onFocus={selectAll}
      onClick={selectAll}
    />
  );
}
