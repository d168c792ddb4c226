import { describeFileProblem } from '../../../engine/level-files/describe.ts';

export default {
  kit: {
    line: (line: number) => `Line ${line}`,
    problem: describeFileProblem,
    files: {
      open: 'Open file',
      save: 'Save file',
      refused: 'Not opened',
      unreadable: 'It could not be read. Try again.',
      safe: 'Your draft is just as you left it.',
      anyway: 'Open it to fix it',
      keep: 'Keep my draft',
    },
    drafts: {
      title: 'My drafts',
      count: (count: number, limit: number) => `${count} of ${limit}, kept in this browser`,
      full: (limit: number) => `You can keep ${limit} drafts. Delete one to make room for another.`,
      waiting: (limit: number, name: string) =>
        `You can keep ${limit} drafts. Delete one, and “${name}” opens.`,
      added: 'Opened as a new draft. Your others are in My drafts.',
      copied: 'Copy made.',
      notKept: 'Not saved',
      noStorage:
        'The browser has no room, so a draft will be gone when this tab closes. Save it as a file, or delete another.',
      isOpen: 'Open now',
      duplicate: (name: string) => `Duplicate ${name}`,
      delete: (name: string) => `Delete ${name}`,
      deleteTitle: 'Delete it?',
      deleteWarning:
        'You can bring it back until you close or reload this tab. Links you have shared keep working.',
      confirmDelete: 'Delete',
      wasDeleted: (name: string) => `Deleted: ${name}`,
      undoDelete: 'Bring back',
      restored: 'The draft is back.',
      deleted: 'Draft deleted.',
    },
    link: { bad: 'Torn ticket', build: 'Build your own', remix: 'Remix it' },
    otherGames: {
      games: {
        park: 'This is a park level. It has a workshop of its own.',
        cat: 'This is a Cat Rescue room. It has a workshop of its own.',
        prism: 'This is a Prism level, and Prism has no editor.',
      },
      openThere: 'Open it there',
    },
    less: (label: string) => `${label}: one fewer`,
    more: (label: string) => `${label}: one more`,
    exchange: {
      copy: 'Copy',
      copied: 'Copied!',
      byHand: 'Select this and copy it.',
      paste: 'Paste',
      pasteHere: 'Paste the text here',
      use: 'Use this',
    },
    tuning: {
      reset: 'Reset',
      pasted: 'Settings applied.',
      adjusted: (labels: string) => `Settings applied. Moved to the nearest allowed value: ${labels}.`,
      unknown: 'is not a setting here',
      notANumber: (found: string) => `must be a number, not ${found}`,
    },
    undo: 'Undo',
    redo: 'Redo',
  },
};
