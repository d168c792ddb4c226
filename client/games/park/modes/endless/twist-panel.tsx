import { type EndlessName, isMasterGrade, twistOf } from '../../../../../engine/park/endless/name.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { endless as t } from '../../../../texts/park.ts';
import { formatNumber } from '../../../../ui/format.ts';
import './twist-panel.css';

const kindOf = (name: EndlessName) => (isMasterGrade(name.grade) ? 'master' : twistOf(name));

/** The name of a board's twist, and its line. */
export function twistWords(name: EndlessName): readonly string[] {
  return t().twists[kindOf(name)];
}

/** Introduces a board: its twist's picture, name and line, and what the board is called. */
export function TwistPanel({ name }: { readonly name: EndlessName }) {
  const [title, line] = twistWords(name);
  return (
    <div class="twist">
      <Picture of={PICTURES.twists[kindOf(name)]} />
      <div>
        <p class="twist-title">
          {title} <small>{t().board(name.grade, formatNumber(name.number))}</small>
        </p>
        <p class="soft">{line}</p>
      </div>
    </div>
  );
}
