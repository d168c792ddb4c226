import {
  type FileProblem,
  isOnlyQuoted,
  type JsonSlip,
  type ValueType,
} from '../../../engine/level-files/finding.ts';
import type en from '../en/editor.ts';

const VALUE_TYPES: Readonly<Record<ValueType, string>> = {
  object: '{ } 로 묶은 객체여야',
  list: '[ ] 로 묶은 목록이어야',
  text: '따옴표로 묶은 글이어야',
  integer: '정수여야',
  boolean: 'true 또는 false여야',
};

const SLIPS: Readonly<Record<JsonSlip, string>> = {
  'trailing-comma': 'JSON은 마지막 항목 뒤에 쉼표를 쓸 수 없어요. 닫는 괄호 앞의 쉼표를 지워 주세요',
  'markdown-fence': 'JSON이 마크다운 코드 블록 안에 있어요. ``` 표시와 그 바깥의 글을 지워 주세요',
  comment: 'JSON에는 주석을 쓸 수 없어요. 주석을 지워 주세요',
  'wrong-quotes': 'JSON에는 작은따옴표나 둥근 따옴표 대신 곧은 큰따옴표(")를 써야 해요',
  'web-address': 'JSON이 아니라 웹 주소예요',
};

/** Quoted values stand in brackets at the end, because a particle after one would depend on how it is read aloud. */
function describeFileProblemInKorean(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `파일이 ${problem.maxBytes / 1024} KB보다 커요`;
    case 'empty-file':
      return '내용이 비어 있어요';
    case 'not-text':
      return 'UTF-8이나 BOM이 있는 UTF-16 텍스트가 아니에요. UTF-8로 저장해 주세요';
    case 'not-json':
      if (problem.slip) return `${SLIPS[problem.slip]} (${problem.column}번째 글자)`;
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
      return `${VALUE_TYPES[problem.expected]} 해요${isOnlyQuoted(problem) ? '. 따옴표를 지워 주세요' : ''} (적힌 값: ${problem.found})`;
    case 'not-one-of':
      return `${problem.allowed.join(', ')} 중 하나여야 해요 (적힌 값: ${problem.found})`;
    case 'near-miss':
      return `모르는 낱말이에요. 잘못 적지 않았나요? (적힌 값: ${problem.found}, 비슷한 값: "${problem.likely}")`;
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

export default {
  kit: {
    line: (line) => `${line}번째 줄`,
    problem: describeFileProblemInKorean,
    files: {
      open: '파일 열기',
      save: '파일 저장',
      refused: '열지 못했어요',
      unreadable: '읽지 못했어요. 다시 시도해 주세요.',
      safe: '만들던 레벨은 그대로 있어요.',
      anyway: '열어서 고치기',
      keep: '만들던 레벨로',
    },
    drafts: {
      title: '내 작업',
      count: (count, limit) => `${limit}개 중 ${count}개 · 이 브라우저에 저장돼요`,
      full: (limit) => `작업은 ${limit}개까지 둘 수 있어요. 새로 만들려면 하나를 지워 주세요.`,
      waiting: (limit, name) => `작업은 ${limit}개까지 둘 수 있어요. 하나를 지우면 바로 열려요: “${name}”`,
      added: '새 작업으로 열었어요. 만들던 것은 ‘내 작업’에 있어요.',
      copied: '복제했어요.',
      notKept: '저장 안 됨',
      noStorage:
        '브라우저에 공간이 없어서 탭을 닫으면 사라지는 작업이 있어요. 파일로 저장하거나 다른 작업을 지워 주세요.',
      isOpen: '만드는 중',
      duplicate: (name) => `${name} 복제`,
      delete: (name) => `${name} 삭제`,
      deleteTitle: '삭제할까요?',
      deleteWarning: '탭을 닫거나 새로고침하기 전까지는 되살릴 수 있어요. 이미 공유한 링크는 계속 열려요.',
      confirmDelete: '삭제',
      wasDeleted: (name) => `삭제함: ${name}`,
      undoDelete: '되살리기',
      restored: '작업을 되살렸어요.',
      deleted: '작업을 삭제했어요.',
    },
    link: { bad: '찢어진 초대장', build: '직접 만들어 보기', remix: '고쳐 만들기' },
    otherGames: {
      games: {
        park: '놀이공원 레벨이에요. 공방에서 열 수 있어요.',
        cat: '나와라 냥이의 방이에요. 방 만들기에서 열 수 있어요.',
        prism: '프리즘 레벨이에요. 프리즘에는 편집기가 없어요.',
      },
      openThere: '거기서 열기',
    },
    less: (label) => `${label} 줄이기`,
    more: (label) => `${label} 늘리기`,
    exchange: {
      copy: '복사',
      copied: '복사했어요!',
      byHand: '아래 글을 선택해서 복사해 주세요.',
      paste: '붙여넣기',
      pasteHere: '여기에 붙여 넣어 주세요',
      use: '적용하기',
    },
    tuning: {
      reset: '초기화',
      pasted: '설정을 적용했어요.',
      adjusted: (labels) => `설정을 적용했어요. 가장 가까운 허용 값으로 맞춘 항목: ${labels}`,
      unknown: '여기에 없는 설정이에요',
      notANumber: (found) => `숫자여야 해요 (적힌 값: ${found})`,
    },
    undo: '실행 취소',
    redo: '다시 실행',
  },
} satisfies typeof en;
