import { describeFileProblem } from '../../../engine/core/describe.ts';
import type { FileProblem, Place, ValueType } from '../../../engine/core/finding.ts';
import { defineStrings } from '../../shell/language.ts';

const VALUE_TYPES: Readonly<Record<ValueType, string>> = {
  object: '{ } 로 묶은 객체여야',
  list: '[ ] 로 묶은 목록이어야',
  text: '따옴표로 묶은 글이어야',
  integer: '정수여야',
  boolean: 'true 또는 false여야',
};

/** Quoted values stand in brackets at the end, because a particle after one would depend on how it is read aloud. */
export function describeFileProblemInKorean(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `파일이 ${problem.maxBytes / 1024} KB보다 커요`;
    case 'empty-file':
      return '내용이 비어 있어요';
    case 'not-text':
      return 'UTF-8이나 UTF-16 텍스트가 아니에요. UTF-8로 저장해 주세요';
    case 'not-json':
      return problem.found === ''
        ? 'JSON이 중간에 끊겼어요'
        : `JSON 형식이 아니에요 (${problem.column}번째 글자: ${problem.found})`;
    case 'repeated-field':
      return '두 번 이상 적혀 있어요';
    case 'missing-field':
      return '빠져 있어요';
    case 'unknown-field':
      return `여기에 쓸 수 없는 항목이에요 (쓸 수 있는 항목: ${problem.allowed.join(', ')})`;
    case 'wrong-type':
      return `${VALUE_TYPES[problem.expected]} 해요 (적힌 값: ${problem.found})`;
    case 'not-one-of':
      return `${problem.allowed.join(', ')} 중 하나여야 해요 (적힌 값: ${problem.found})`;
    case 'too-small':
      return `${problem.min} 이상이어야 해요 (적힌 값: ${problem.found})`;
    case 'too-big':
      return `${problem.max} 이하여야 해요 (적힌 값: ${problem.found})`;
    case 'too-short':
      return `길이가 ${problem.min} 이상이어야 해요 (지금 길이: ${problem.found})`;
    case 'too-long':
      return `길이가 ${problem.max} 이하여야 해요 (지금 길이: ${problem.found})`;
  }
}

const t = defineStrings({
  en: { line: (line: number) => `Line ${line}`, problem: describeFileProblem },
  ko: { line: (line) => `${line}번째 줄`, problem: describeFileProblemInKorean },
});

/** A problem that any game's file can have, in the player's language, to follow its place. */
export const wordFileProblem = (problem: FileProblem): string => t().problem(problem);

/** Such as `Line 7 · rides[2].at`; empty for the file as a whole. */
export function wordPlace({ line, field }: Place): string {
  return [line && t().line(line), field].filter(Boolean).join(' · ');
}
