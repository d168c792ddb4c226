import {
  type FileProblem,
  isOnlyQuoted,
  type JsonSlip,
  type ValueType,
} from '../../../engine/level-files/finding.ts';
import type en from '../en/editor.ts';
import { anyOf } from './grammar.ts';

const VALUE_TYPES: Readonly<Record<ValueType, string>> = {
  object: 'un objeto entre { }',
  list: 'una lista entre [ ]',
  text: 'un texto entre comillas',
  integer: 'un número entero',
  boolean: 'true o false',
};

const SLIPS: Readonly<Record<JsonSlip, string>> = {
  'trailing-comma': 'JSON no admite una coma al final; quita la que va antes del cierre',
  'markdown-fence':
    'el JSON está dentro de un bloque de Markdown; quita las marcas ``` y el texto que las rodea',
  comment: 'JSON no admite comentarios; quita este',
  'wrong-quotes': 'JSON necesita comillas dobles rectas ("), no simples ni curvas',
  'web-address': 'esto es una dirección web, no JSON',
};

function describeFileProblem(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `el archivo pesa más de ${problem.maxBytes / 1024} KB`;
    case 'empty-file':
      return 'el archivo está vacío';
    case 'not-text':
      return 'esto no es texto UTF-8, ni UTF-16 con BOM; guarda el archivo como UTF-8';
    case 'not-json':
      if (problem.slip) return `${SLIPS[problem.slip]} (columna ${problem.column})`;
      return problem.found === ''
        ? 'el archivo termina antes que su JSON'
        : `esto no es JSON: no se esperaba ${problem.found} en la columna ${problem.column}`;
    case 'repeated-field':
      return 'aparece más de una vez';
    case 'missing-field':
      return 'falta';
    case 'unknown-field':
      return `no es un campo válido aquí; usa ${anyOf(problem.allowed)}`;
    case 'wrong-type':
      return `debe ser ${VALUE_TYPES[problem.expected]}, no ${problem.found}${isOnlyQuoted(problem) ? '; quita las comillas' : ''}`;
    case 'not-one-of':
      return `debe ser ${anyOf(problem.allowed)}, no ${problem.found}`;
    case 'near-miss':
      return `no se reconoce ${problem.found}; ¿querías decir "${problem.likely}"?`;
    case 'too-small':
      return `debe ser al menos ${problem.min}, no ${problem.found}`;
    case 'too-big':
      return `debe ser como máximo ${problem.max}, no ${problem.found}`;
    case 'too-short':
      return `su longitud debe ser al menos ${problem.min}, no ${problem.found}`;
    case 'too-long':
      return `su longitud debe ser como máximo ${problem.max}, no ${problem.found}`;
  }
}

export default {
  kit: {
    line: (line) => `Línea ${line}`,
    problem: describeFileProblem,
    files: {
      open: 'Abrir archivo',
      save: 'Descargar',
      refused: 'No se abrió',
      unreadable: 'No se pudo leer. Inténtalo otra vez.',
      safe: 'Tu borrador sigue como lo dejaste.',
      anyway: 'Abrir y arreglar',
      keep: 'Dejar mi borrador',
    },
    drafts: {
      title: 'Borradores',
      count: (count, limit) => `${count} de ${limit}, en este navegador`,
      full: (limit) => `Puedes tener ${limit} borradores. Borra uno para que quepa otro.`,
      waiting: (limit, name) => `Puedes tener ${limit} borradores. Borra uno y se abrirá “${name}”.`,
      added: 'Se abrió como borrador nuevo. Los demás están en Borradores.',
      copied: 'Copia creada.',
      notKept: 'Sin guardar',
      noStorage:
        'El navegador no tiene espacio, así que un borrador se perderá al cerrar esta pestaña. Descárgalo o borra otro.',
      isOpen: 'Abierto',
      duplicate: (name) => `Duplicar ${name}`,
      delete: (name) => `Borrar ${name}`,
      deleteTitle: '¿Borrarlo?',
      deleteWarning:
        'Podrás recuperarlo hasta que cierres o recargues esta pestaña. Los enlaces que compartiste seguirán sirviendo.',
      confirmDelete: 'Borrar',
      wasDeleted: (name) => `Borrado: ${name}`,
      undoDelete: 'Recuperar',
      restored: 'Borrador recuperado.',
      deleted: 'Borrador eliminado.',
    },
    link: { bad: 'Boleto roto', build: 'Crear el mío', remix: 'Modificar' },
    otherGames: {
      games: {
        park: 'Esto es un nivel del parque. Tiene su propio taller.',
        cat: 'Esto es un cuarto de Salva al Gato. Tiene su propio taller.',
        prism: 'Esto es un nivel de Prisma, y Prisma no tiene editor.',
      },
      openThere: 'Abrirlo allí',
    },
    less: (label) => `${label}: reducir`,
    more: (label) => `${label}: aumentar`,
    exchange: {
      copy: 'Copiar',
      copied: '¡Copiado!',
      byHand: 'Selecciona esto y cópialo.',
      paste: 'Pegar',
      pasteHere: 'Pega aquí el texto',
      use: 'Usar',
    },
    tuning: {
      reset: 'Restaurar',
      pasted: 'Ajustes aplicados.',
      adjusted: (labels) => `Ajustes aplicados. Se usó el valor permitido más cercano en: ${labels}.`,
      unknown: 'no es un ajuste válido aquí',
      notANumber: (found) => `debe ser un número, no ${found}`,
    },
    undo: 'Deshacer',
    redo: 'Rehacer',
  },
} satisfies typeof en;
