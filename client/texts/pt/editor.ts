import {
  type FileProblem,
  isOnlyQuoted,
  type JsonSlip,
  type ValueType,
} from '../../../engine/level-files/finding.ts';
import type en from '../en/editor.ts';
import { anyOf } from './grammar.ts';

const VALUE_TYPES: Readonly<Record<ValueType, string>> = {
  object: 'um objeto entre { }',
  list: 'uma lista entre [ ]',
  text: 'um texto entre aspas',
  integer: 'um número inteiro',
  boolean: 'true ou false',
};

const SLIPS: Readonly<Record<JsonSlip, string>> = {
  'trailing-comma': 'JSON não aceita vírgula no final; tire a que vem antes do fechamento',
  'markdown-fence': 'o JSON está dentro de um bloco de Markdown; tire as marcas ``` e o texto em volta',
  comment: 'JSON não aceita comentários; tire este',
  'wrong-quotes': 'JSON precisa de aspas duplas retas ("), não simples nem curvas',
  'web-address': 'isto é um endereço da web, não JSON',
};

function describeFileProblem(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `o arquivo tem mais de ${problem.maxBytes / 1024} KB`;
    case 'empty-file':
      return 'o arquivo está vazio';
    case 'not-text':
      return 'isto não é texto UTF-8, nem UTF-16 com BOM; salve o arquivo como UTF-8';
    case 'not-json':
      if (problem.slip) return `${SLIPS[problem.slip]} (coluna ${problem.column})`;
      return problem.found === ''
        ? 'o arquivo termina antes do fim do JSON'
        : `isto não é JSON: ${problem.found} inesperado na coluna ${problem.column}`;
    case 'repeated-field':
      return 'aparece mais de uma vez';
    case 'missing-field':
      return 'está faltando';
    case 'unknown-field':
      return `não é um campo válido aqui; use ${anyOf(problem.allowed)}`;
    case 'wrong-type':
      return `deve ser ${VALUE_TYPES[problem.expected]}, não ${problem.found}${isOnlyQuoted(problem) ? '; tire as aspas' : ''}`;
    case 'not-one-of':
      return `deve ser ${anyOf(problem.allowed)}, não ${problem.found}`;
    case 'near-miss':
      return `${problem.found} não existe; você quis dizer "${problem.likely}"?`;
    case 'too-small':
      return `deve ser no mínimo ${problem.min}, não ${problem.found}`;
    case 'too-big':
      return `deve ser no máximo ${problem.max}, não ${problem.found}`;
    case 'too-short':
      return `o tamanho deve ser no mínimo ${problem.min}, não ${problem.found}`;
    case 'too-long':
      return `o tamanho deve ser no máximo ${problem.max}, não ${problem.found}`;
  }
}

export default {
  kit: {
    line: (line) => `Linha ${line}`,
    problem: describeFileProblem,
    files: {
      open: 'Abrir arquivo',
      save: 'Baixar',
      refused: 'Não abriu',
      unreadable: 'Não deu para ler. Tente de novo.',
      safe: 'Seu rascunho está como você deixou.',
      anyway: 'Abrir e consertar',
      keep: 'Manter rascunho',
    },
    drafts: {
      title: 'Rascunhos',
      count: (count, limit) => `${count} de ${limit}, neste navegador`,
      full: (limit) => `Você pode ter ${limit} rascunhos. Apague um para caber outro.`,
      waiting: (limit, name) => `Você pode ter ${limit} rascunhos. Apague um, e “${name}” abre.`,
      added: 'Aberto como rascunho novo. Os outros estão em Rascunhos.',
      copied: 'Cópia criada.',
      notKept: 'Não salvo',
      noStorage:
        'O navegador está sem espaço, então um rascunho some quando esta aba fechar. Baixe-o ou apague outro.',
      isOpen: 'Aberto',
      duplicate: (name) => `Duplicar ${name}`,
      delete: (name) => `Apagar ${name}`,
      deleteTitle: 'Apagar?',
      deleteWarning:
        'Dá para recuperar até você fechar ou recarregar esta aba. Os links que você compartilhou continuam valendo.',
      confirmDelete: 'Apagar',
      wasDeleted: (name) => `Apagado: ${name}`,
      undoDelete: 'Recuperar',
      restored: 'O rascunho voltou.',
      deleted: 'Rascunho apagado.',
    },
    link: { bad: 'Ingresso rasgado', build: 'Quero criar', remix: 'Modificar' },
    otherGames: {
      games: {
        park: 'Isto é uma fase do parque. Ele tem sua própria oficina.',
        cat: 'Isto é um quarto de Salve o Gato. Ele tem sua própria oficina.',
        prism: 'Isto é uma fase de Prisma, e Prisma não tem editor.',
      },
      openThere: 'Abrir lá',
    },
    less: (label) => `${label}: diminuir`,
    more: (label) => `${label}: aumentar`,
    exchange: {
      copy: 'Copiar',
      copied: 'Copiado!',
      byHand: 'Selecione isto e copie.',
      paste: 'Colar',
      pasteHere: 'Cole o texto aqui',
      use: 'Usar',
    },
    tuning: {
      reset: 'Restaurar',
      pasted: 'Ajustes aplicados.',
      adjusted: (labels) => `Ajustes aplicados. Foi usado o valor permitido mais próximo em: ${labels}.`,
      unknown: 'não é um ajuste válido aqui',
      notANumber: (found) => `deve ser um número, não ${found}`,
    },
    undo: 'Desfazer',
    redo: 'Refazer',
  },
} satisfies typeof en;
