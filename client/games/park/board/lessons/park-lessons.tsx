import { LessonDialog } from '../../../../play/lesson-dialog.tsx';
import { lessons as t } from '../../../../texts/park.ts';
import type { Lesson } from '../../saves/lessons.ts';
import { IllustratedLesson } from './illustrated-lesson.tsx';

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
