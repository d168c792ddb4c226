import type en from '../en/arcade.ts';

export default {
  prismCabinet: {
    title: 'Prisma',
    tagline: 'Desvía la luz y despierta los cristales',
  },

  catCabinet: {
    title: 'Salva al Gato',
    tagline: 'Prepara el camino y llama al gato',
  },

  dodgeCabinet: {
    title: 'Por un Pelo',
    tagline: 'Esquiva al límite y suma más puntos',
  },

  chunkeyCabinet: {
    levels: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
    fame: (fame) => `Fama ${fame}`,
    title: 'Chunkey',
    tagline: 'Juego indígena de piedra y lanza',
  },
} satisfies typeof en;
