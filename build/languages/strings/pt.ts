import type en from './en.ts';

export default {
  name: 'Bustle Park',
  shortName: 'Bustle Park',
  description: 'Envie os brinquedos e embarque os visitantes. Um parque novo todo dia.',
  needsScript: 'O Bustle Park precisa de JavaScript.',
  tooOld:
    'Este navegador é antigo demais para o jogo. Atualize o navegador ou o celular, ou abra esta página em outro navegador.',
  orLater: 'ou mais recente',
  dateLetters: { first: '', rest: 'áç' },
} satisfies typeof en;
