import { type FileProblem, isOnlyQuoted, type JsonSlip, type ValueType } from './finding.ts';

const VALUE_TYPES: Readonly<Record<ValueType, string>> = {
  object: 'an object in { }',
  list: 'a list in [ ]',
  text: 'text in quotes',
  integer: 'a whole number',
  boolean: 'true or false',
};

const SLIPS: Readonly<Record<JsonSlip, string>> = {
  'trailing-comma': 'JSON allows no trailing comma; remove the one before the closing bracket',
  'markdown-fence': 'the JSON is inside a Markdown fence; remove the ``` marks and any text around them',
  comment: 'JSON allows no comments; remove this one',
  'wrong-quotes': 'JSON needs straight double quotes ("), not single or curly ones',
  'web-address': 'this is a web address, not JSON',
};

/** `a`, `a or b`, `a, b or c`. */
export function anyOf(choices: readonly (string | number)[]): string {
  return [choices.slice(0, -1).join(', '), choices.at(-1)].filter((part) => part !== '').join(' or ');
}

/** A problem in English, to follow the name of its field. */
export function describeFileProblem(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `the file is larger than ${problem.maxBytes / 1024} KB`;
    case 'empty-file':
      return 'the file is empty';
    case 'not-text':
      return 'this is not UTF-8 text, nor UTF-16 with a byte-order mark; save the file as UTF-8';
    case 'not-json':
      if (problem.slip) return `${SLIPS[problem.slip]} (column ${problem.column})`;
      return problem.found === ''
        ? 'the file ends before its JSON does'
        : `this is not JSON: unexpected ${problem.found} at column ${problem.column}`;
    case 'repeated-field':
      return 'is given more than once';
    case 'missing-field':
      return 'is missing';
    case 'unknown-field':
      return `is not a field here; use ${anyOf(problem.allowed)}`;
    case 'wrong-type':
      return `must be ${VALUE_TYPES[problem.expected]}, not ${problem.found}${isOnlyQuoted(problem) ? '; remove the quotes' : ''}`;
    case 'not-one-of':
      return `must be ${anyOf(problem.allowed)}, not ${problem.found}`;
    case 'near-miss':
      return `${problem.found} is unknown; did you mean "${problem.likely}"?`;
    case 'too-small':
      return `must be at least ${problem.min}, not ${problem.found}`;
    case 'too-big':
      return `must be at most ${problem.max}, not ${problem.found}`;
    case 'too-short':
      return `must have a length of at least ${problem.min}, not ${problem.found}`;
    case 'too-long':
      return `must have a length of at most ${problem.max}, not ${problem.found}`;
  }
}
