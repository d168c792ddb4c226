import { count } from '../../../../../ui/strings/en.ts';

export default {
  streak: 'Streak',
  bestStreak: 'Best streak',
  stars: 'Stars',
  attractions: (open: number, of: number) => `Your stars have opened ${open} of ${of} attractions.`,
  byStars: 'Daily parks by stars',
  byTries: 'Tries to clear',
  onTry: (tries: number) => ['First', 'Second', 'Third'][tries - 1] ?? `${tries} or more`,
  firstTries: (firstTries: number, of: number) => `${firstTries} of ${of} cleared on the first try`,
  times: 'Daily times',
  timesNote: (parks: number, median: string, best: string) =>
    `Last ${count(parks, 'park')}: median ${median}, fastest ${best}`,
  noDailies: 'Clear a daily park, and your stars, tries and times are charted here.',
  grades: 'Endless grade',
  gradesNote: (boards: number) => `Last ${count(boards, 'board')}. A filled dot is a first-try clear.`,
  gradeResult: (grade: number, isFirstTry: boolean) => `Grade ${grade}${isFirstTry ? ', first try' : ''}`,
  noEndless: 'Play endless boards, and your grade is charted here.',
  endlessLocked: (level: number) => `Endless boards open after level ${level}.`,
};
