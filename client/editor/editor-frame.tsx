import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { useCommands } from '../platform/input/commands.ts';
import { holdRelease } from '../platform/offline/release.ts';
import { common } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { useScreen } from '../ui/controls/screen.tsx';
import { goBack } from '../ui/navigation.ts';
import { Pin } from './findings-list.tsx';
import './editor-frame.css';

export interface EditorPanel<Id extends string> {
  readonly id: Id;
  readonly title: string;
  /** Which side of the stage it stands on where there is room for every panel at once. */
  readonly side: 'left' | 'right';
  /** A finding is about something in it. */
  readonly isPinned?: boolean;
  readonly content: ComponentChildren;
}

interface EditorFrameProps<Id extends string> {
  readonly title: string;
  /** Where Back leads when the game was opened on this screen. */
  readonly parent: string;
  /** Buttons for the header. */
  readonly actions: ComponentChildren;
  /** A sign above the stage. */
  readonly status: ComponentChildren;
  readonly panels: readonly EditorPanel<Id>[];
  /** The panel in the tray, on screens that show one at a time. */
  readonly open: Id;
  readonly onOpen: (id: Id) => void;
  /** Called on Escape or a gamepad's B. Returns whether it cleared a selection; if not, the screen is left. */
  readonly onCancel?: () => boolean;
  /** The colour of the lawn. */
  readonly ground?: string;
  readonly class?: string;
  /** The stage. It is a size container, so a board can fit itself to `cqw` and `cqh`. */
  readonly children: ComponentChildren;
}

const wideQuery = matchMedia('(min-width: 1100px) and (min-height: 640px)');
const isWide = signal(wideQuery.matches);
wideQuery.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});

/** An editor's screen: a header, a stage, and panels that are tabs of a tray on a phone and columns on a desktop. */
export function EditorFrame<Id extends string>(props: EditorFrameProps<Id>) {
  const { title, parent, panels, onCancel } = props;
  const main = useScreen<HTMLElement>(title);
  useEffect(holdRelease, []);
  useCommands((command) => {
    if (command.type === 'cancel' && !onCancel?.()) goBack(parent);
    return command.type === 'cancel';
  });

  const column = (side: EditorPanel<Id>['side']) => (
    <div class={`editor-column editor-${side}`}>
      {panels
        .filter((panel) => panel.side === side)
        .map(({ id, title, isPinned, content }) => (
          <section key={id} class="editor-panel panel toy" data-panel={id} aria-label={title}>
            <h2>
              {title} {isPinned && <Pin />}
            </h2>
            {content}
          </section>
        ))}
    </div>
  );
  return (
    <main
      ref={main}
      class={`screen editor ${isWide.value ? 'editor-wide' : 'editor-tabbed'} ${props.class ?? ''}`}
      style={{ '--ground': props.ground }}
      tabIndex={-1}
    >
      <header class="screen-header">
        <Button size="small" icon="back" label={common().back} onClick={() => goBack(parent)} />
        <h1 class="toy tone-cream">{title}</h1>
        <div class="editor-actions">{props.actions}</div>
      </header>
      <div class="editor-body">
        <div class="editor-middle">
          {props.status}
          <div class="editor-stage">{props.children}</div>
        </div>
        {isWide.value ? [column('left'), column('right')] : <Tray {...props} />}
      </div>
    </main>
  );
}

function Tray<Id extends string>({ panels, open, onOpen }: EditorFrameProps<Id>) {
  const shown = panels.find(({ id }) => id === open);
  return (
    <div class="editor-tray">
      <div class="editor-tabs">
        {panels.map(({ id, title, isPinned }) => (
          <button key={id} type="button" data-tab={id} aria-pressed={id === open} onClick={() => onOpen(id)}>
            {title}
            {isPinned && <Pin />}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a panel of plain text */}
      <section key={open} class="editor-panel" data-panel={open} aria-label={shown?.title} tabIndex={0}>
        {shown?.content}
      </section>
    </div>
  );
}
