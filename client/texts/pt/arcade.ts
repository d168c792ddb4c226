import type en from '../en/arcade.ts';

export default {
  prismCabinet: {
    title: 'Prisma',
    tagline: 'Desvie a luz e acorde os cristais',
  },

  catCabinet: {
    title: 'Salve o Gato',
    tagline: 'Prepare o caminho e chame o gato',
  },

  dodgeCabinet: {
    title: 'Por um Triz',
    tagline: 'Desvie raspando e faça mais pontos',
  },

  chunkeyCabinet: {
    levels: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
    fame: (fame) => `Fama ${fame}`,
    title: 'Chunkey',
    tagline: 'Jogo indígena de pedra e lança',
  },
} satisfies typeof en;
