import { Picture } from '../../../../gfx/picture.tsx';
import { LessonDialog } from '../../../../play/lesson-dialog.tsx';
import { lessons as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { BayMeter } from '../marks/bay-meter.tsx';
import './illustrated-lesson.css';
import type { ComponentChildren } from 'preact';
import type { Lesson } from '../../saves/lessons.ts';

/** A lesson's picture, or one of the two that only Help shows. */
type Topic = Lesson | 'send' | 'boarding';

const STAGE = { cols: 6, rows: 3 };

/** Stands its child on a grid like the depot's, centred on `x`, `y` and `cols` cells wide. */
function At(props: { x: number; y: number; cols: number; class?: string; children: ComponentChildren }) {
  const [left, width] = [props.x, props.cols].map((cells) => `${(cells / STAGE.cols) * 100}%`);
  return (
    <div
      class={`diagram-piece ${props.class ?? ''}`}
      style={{ left, width, top: `${(props.y / STAGE.rows) * 100}%` }}
    >
      {props.children}
    </div>
  );
}

const cross = (
  <span class="diagram-mark badge inked tone-coral">
    <Icon name="close" />
  </span>
);
const becomes = (
  <span class="diagram-mark badge inked tone-blue">
    <Icon name="next" />
  </span>
);

function piecesOf(picture: Topic): ComponentChildren {
  const toys = PICTURES.lessons;
  switch (picture) {
    case 'send':
      return (
        <>
          <At x={2.5} y={1.5} cols={3.25} class="diagram-leaves">
            <Picture of={toys.leaving} />
          </At>
          <At x={2.3} y={2.2} cols={1.4} class="diagram-taps">
            <Picture of={toys.hand} />
          </At>
        </>
      );
    case 'boarding':
      return (
        <>
          <At x={1.2} y={1.6} cols={1.1}>
            <Picture of={toys.guest} />
          </At>
          <At x={2.35} y={1.7} cols={1}>
            {becomes}
          </At>
          <At x={4.3} y={1.2} cols={2.8}>
            <Picture of={toys.boarded} />
          </At>
        </>
      );
    case 'blocking':
      return (
        <>
          <At x={4.5} y={1.5} cols={1.25}>
            <Picture of={toys.blocker} />
          </At>
          <At x={2} y={1.5} cols={2.25} class="diagram-bumps">
            <Picture of={toys.blocked} />
          </At>
          <At x={3.55} y={1.5} cols={1}>
            {cross}
          </At>
        </>
      );
    case 'bays':
      return (
        <>
          <At x={1.4} y={1.2} cols={2.6}>
            <Picture of={toys.parked} />
          </At>
          <At x={4.3} y={1.6} cols={2.9} class="diagram-meter">
            <BayMeter peak={2} target={2} bays={4} />
          </At>
        </>
      );
    case 'rail':
      return (
        <>
          <At x={3} y={1.5} cols={6} class="diagram-rail">
            {null}
          </At>
          <At x={2} y={1.5} cols={2.25} class="diagram-slides">
            <Picture of={toys.railed} />
          </At>
          <At x={2.5} y={2.2} cols={1.4} class="diagram-slides">
            <Picture of={toys.hand} />
          </At>
        </>
      );
    case 'wide':
      return (
        <>
          <At x={1.5} y={1.5} cols={2.25} class="diagram-bumps">
            <Picture of={toys.wide} />
          </At>
          <At x={4.6} y={2} cols={2.25}>
            <Picture of={toys.narrow} />
          </At>
          <At x={3.1} y={2} cols={1}>
            {cross}
          </At>
        </>
      );
    case 'mystery':
      return (
        <>
          <At x={1.35} y={1.5} cols={2.25}>
            <Picture of={toys.mystery} />
          </At>
          <At x={3} y={1.5} cols={1}>
            {becomes}
          </At>
          <At x={4.65} y={1.5} cols={2.25}>
            <Picture of={toys.revealed} />
          </At>
        </>
      );
    case 'obstacle':
      return (
        <>
          <At x={1.8} y={1.2} cols={2.4}>
            <Picture of={toys.fountain} />
          </At>
          <At x={4.2} y={1.2} cols={2.4}>
            <Picture of={toys.flowerbed} />
          </At>
        </>
      );
    case 'maintenance':
      return (
        <At x={3} y={1.5} cols={5}>
          <Picture of={toys.locked} />
        </At>
      );
    case 'groups':
      return (
        <>
          <At x={1.4} y={1.6} cols={2.3}>
            <Picture of={toys.group} />
          </At>
          <At x={4.4} y={1.4} cols={2.8}>
            <Picture of={toys.wheel} />
          </At>
        </>
      );
  }
}

function Diagram({ picture }: { readonly picture: Topic }) {
  return (
    <div class="diagram" data-picture={picture} aria-hidden="true">
      {piecesOf(picture)}
    </div>
  );
}

interface IllustratedLessonProps {
  readonly picture: Topic;
  /** The heading, then the text. */
  readonly words: readonly string[];
  readonly isCompact?: boolean;
}

export function IllustratedLesson({ picture, words: [heading, text], isCompact }: IllustratedLessonProps) {
  return (
    <div class={isCompact ? 'illustrated illustrated-compact' : 'illustrated'}>
      <Diagram picture={picture} />
      <div>
        <h3>{heading}</h3>
        <p class="soft">{text}</p>
      </div>
    </div>
  );
}

interface ParkLessonsProps {
  readonly lessons: readonly Lesson[];
  readonly onDone: (seen: readonly Lesson[]) => void;
}

/** The one or two new things that a level brings, each on a page. */
export function ParkLessons({ lessons, onDone }: ParkLessonsProps) {
  const pages = lessons.map((lesson) => (
    <IllustratedLesson key={lesson} picture={lesson} words={t().rules[lesson]} />
  ));
  return (
    <LessonDialog title={t().somethingNew} pages={pages} onDone={(seen) => onDone(lessons.slice(0, seen))} />
  );
}
