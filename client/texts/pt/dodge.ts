import type en from '../en/dodge.ts';

export default {
  dodge: {
    field: 'A pista. Arraste para os lados, ou segure as setas esquerda e direita, para desviar dos blocos.',
    keys: 'Setas ou A e D movem · P pausa',
    close: 'Quase!',
    items: { star: 'Estrela', slow: 'Lento', shield: 'Escudo' },
    shieldSpent: 'O escudo salvou você!',
    shieldGone: 'O escudo acabou.',
    faster: 'Mais rápido!',
    combo: (combo) => `Combo ${combo}`,
    score: 'Pontos',
    points: (score) => `${score} ${score === '1' ? 'ponto' : 'pontos'}`,
    course: (course) => `Pista ${course}`,
    byScore: 'Decidido nos pontos',
    ahead: 'Você está na frente!',
    sameBlocks:
      'Os mesmos blocos de quem desafiou você. Arraste para desviar e passe perto para pontuar mais.',
    resume: 'Continuar',
    over: 'Bateu!',
    nearMisses: 'Por um triz',
    stars: 'Estrelas',
    longestCombo: 'Maior combo',
    legend: { near: '+25', star: '+50', shield: '1 batida', slow: '5 s' },
    rules: {
      move: [
        'Desvie',
        'Arraste em qualquer lugar para mover a barra, ou segure as setas. Cada segundo vale 10 pontos.',
      ],
      near: ['Por um triz', 'Deixe um bloco passar bem do seu lado, sem encostar, e ganhe 25 pontos.'],
      star: [
        'Estrelas e combos',
        'Uma estrela vale 50 pontos. Emende estrelas e desvios por um triz em 3 segundos e ganhe até o triplo.',
      ],
      shield: ['Escudo', 'O aro turquesa aguenta uma batida por você nos próximos 12 segundos.'],
      slow: ['Lento', 'A ampulheta freia os blocos por 5 segundos.'],
    },
  },
} satisfies typeof en;
