import type { LessonName } from '../lessons.ts';

export default {
  lessons: {
    trap: [
      'Traps',
      'A cat that comes beside an open trap smells the cheese and is caught. A box makes the trap safe.',
    ],
    way: [
      'The shortest way',
      'A cat takes the shortest way, traps or not. When two steps are as good, it prefers right, then left, then up, then down.',
    ],
    treat: ['Treats', 'A cat goes to a treat before the door. Use one to lead it round trouble.'],
    noise: ['Noise', 'A cat never steps beside a noise. It goes round, if it can.'],
    cushion: ['Cushions', 'A cushion hushes a noise, and the way beside it opens.'],
    toy: [
      'Toys come first',
      'First the toy, then the treat, then the door. Anything else on the way has to wait.',
    ],
    wall: ['Boxes block', 'A box on the bare floor is in the way, so the cat picks another.'],
    nearest: ['Nearest first', 'With two treats, a cat goes to the one that is fewer steps away.'],
  } satisfies Record<LessonName, readonly [title: string, text: string]>,
  extras: [
    {
      title: 'Stars',
      lines: ['Use no more things than the number at the top for three stars. One more earns two.'],
    },
    {
      title: 'Controls',
      lines: [
        'Drag a thing into the room, or tap it and then a cell. Tap it again to take it back.',
        'Keys: 1 to 9 choose a thing, arrows choose a cell, Enter puts down or takes back, Shift + arrow moves a thing, C calls the cat and R starts afresh.',
      ],
    },
    {
      title: 'Your own rooms',
      lines: ['“Make a room” on the map opens the editor. Share what you make as a link or as a file.'],
    },
  ],
};
