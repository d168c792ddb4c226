import type { Subject } from '../../../../../art/subjects.ts';
import {
  type EndlessName,
  isMasterGrade,
  type Twist,
  twistOf,
} from '../../../../../engine/park/endless/name.ts';
import { Illustration } from '../../../../gfx/illustration.tsx';
import { endless as t } from '../../../../texts/park.ts';
import { formatNumber } from '../../../../ui/format.ts';
import './twist-panel.css';

const PICTURES: Readonly<Record<Twist | 'master', Subject>> = {
  master: { type: 'depot-ride', kind: 'viking', dir: 'right', livery: 'Y', rail: true },
  'rail-yard': { type: 'depot-ride', kind: 'teacup', dir: 'right', livery: 'B', rail: true },
  'three-bays': { type: 'prop', art: ['barrier'], bounds: [-34, -36, 68, 52] },
  fog: { type: 'depot-ride', kind: 'carousel', dir: 'up', livery: 'mystery' },
  rainbow: { type: 'prop', art: ['balloonCart'], bounds: [-30, -53, 60, 62] },
  families: { type: 'guests', color: 'O', size: 3 },
  narrow: { type: 'depot-ride', kind: 'viking', dir: 'up', livery: 'G' },
  locks: { type: 'depot-ride', kind: 'teacup', dir: 'right', livery: 'P', lock: 3 },
  'tiny-plaza': { type: 'guests', color: 'T', look: 2 },
  giants: { type: 'open-ride', kind: 'ferris', livery: 'R', riders: 14 },
  teacups: { type: 'open-ride', kind: 'teacup', livery: 'K', riders: 5 },
};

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
      <Illustration subject={PICTURES[kindOf(name)]} />
      <div>
        <p class="twist-title">
          {title} <small>{t().board(name.grade, formatNumber(name.number))}</small>
        </p>
        <p class="soft">{line}</p>
      </div>
    </div>
  );
}
