import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import { describeRoomProblem } from '../../../engine/cat/room-findings.ts';
import type { Failure } from '../../../engine/cat/walk.ts';
import { count } from './grammar.ts';

export default {
  catEditor: {
    title: 'My room',
    panels: { build: 'Build', setup: 'Set up', check: 'Check', file: 'Share' },
    erase: 'eraser',
    hint: 'Tap a cell to build. Drag things to move them.',
    test: 'Test play',
    play: 'Play',
    cols: 'Columns',
    rows: 'Rows',
    fields: { chapter: 'Chapter', cat_name: 'Cat’s name' },
    startAfresh: 'New room',
    unnamed: 'Unnamed room',
    name: 'Name your room',
    steps: 'Steps',
    proven: 'Fewest',
    yes: 'Proven',
    no: 'Not proven',
    sound: 'This room can be cleared, and is ready to share.',
    showSolution: 'Show the solution',
    checking: 'Checking…',
    unsolvable: 'Nothing gets the cat out. Add items or move things.',
    outOfBudget: (atLeast: number) =>
      `Too many ways to try; it takes ${count(atLeast, 'item')} or more. Clear it in a test play.`,
    checkFailed: 'The check could not run. Check your connection and reload.',
    replaced: (why: string) => `${why} The solver’s answer is used instead.`,
    movedIn: (pieces: number) =>
      `Moved ${pieces === 1 ? 'a piece' : count(pieces, 'piece')} to make everything fit.`,
    tooCrowded: 'A smaller room has no place for every piece. Take something away first.',
    advice: {
      inWall: (cell: string) => `Something stands inside a wall (${cell}). Erase it or move it.`,
      shared: (cell: string) => `Two things stand on one cell (${cell}). Move one of them.`,
      noWall: 'The door is not against a wall. Move it to one, or build a wall beside it.',
      itemGone: 'The saved solution uses an item that has been taken away.',
      misplaced: (cell: string) => `The saved solution puts an item where it cannot go (${cell}).`,
      fails: (how: string) => `The saved solution no longer works. ${how}`,
      outOfReach: (perfect: number, placed: number) =>
        `Three stars were set at ${perfect}, but the saved solution places ${placed}.`,
      idle: (kind: string) => `The ${kind} can be put down, but does nothing.`,
      tooEasy: 'The cat gets out with no help. Put a trap or a radio in its way.',
      loose: (perfect: number, fewest: number) =>
        `The limit for three stars is ${perfect}, but ${fewest} is enough.`,
      unproven: (atLeast: number) =>
        `There are too many ways to try them all. It takes at least ${atLeast}, so a shorter solution may exist.`,
    },
    tighten: 'Fix',
    mendFirst: 'Mend the marked cells first.',
    unfinished: 'Saved without a solution that works, so it will not pass a check yet.',
    link: {
      ways: 'Share a room as a link or as a file.',
      share: 'Share',
      send: 'Send a link',
      invitation: (name?: string) => `Can you get the cat out of ${name ? `“${name}”` : 'this room'}?`,
      solveFirst: 'A room gets its link once it is known to have a solution.',
      tooWordy: 'This room’s names and labels are too long for a link. Shorten them, or share it as a file.',
      friendsRoom: 'Friend’s room',
      notARoom:
        'This link holds no room. One that does comes from Share in this editor, and has /room# in it.',
      refusals: {
        damaged: 'This room link is not whole. It may have been cut short: ask your friend to send it again.',
        'too-long': 'This link is longer than any room’s, so the game did not make it.',
        newer: 'A newer version of the game made this link. Reload while you are online to open it.',
        invalid: 'The room in this link breaks the rules of Cat Rescue, so it cannot open.',
      },
    },
    problem: (problem: RoomProblem | RoomWarning, _wordFailure: (failure: Failure) => string) =>
      describeRoomProblem(problem),
  },
};
