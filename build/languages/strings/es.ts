import type en from './en.ts';

export default {
  name: 'Bustle Park',
  shortName: 'Bustle Park',
  description: 'Envía las atracciones y sube a los visitantes. Un parque nuevo cada día.',
  needsScript: 'Bustle Park necesita JavaScript.',
  tooOld:
    'Este navegador es demasiado antiguo para el juego. Actualízalo, actualiza tu teléfono o abre esta página en otro navegador.',
  orLater: 'o posterior',
  dateLetters: { first: '', rest: 'áé' },
} satisfies typeof en;
