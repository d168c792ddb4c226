interface HudTitleProps {
  readonly text: string;
  readonly tone: 'blue' | 'gold' | 'green';
}

/** Takes the room that the bar has left, and shrinks its letters to fit. */
export function HudTitle({ text, tone }: HudTitleProps) {
  // Hangul is about twice as wide as a Latin letter.
  const letters = text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0) * 0.7;
  return (
    <h1 class={`hud-title toy inked tone-${tone}`} style={{ '--letters': letters }}>
      <span>{text}</span>
    </h1>
  );
}
