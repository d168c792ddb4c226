import type en from '../en/dodge.ts';

export default {
  dodge: {
    field:
      'La pista. Arrastra a los lados, o mantén las flechas izquierda y derecha, para esquivar los bloques.',
    keys: 'Flechas o A y D: moverse · P: pausa',
    close: '¡Casi!',
    items: { star: 'Estrella', slow: 'Lento', shield: 'Escudo' },
    shieldSpent: '¡El escudo te salvó!',
    shieldGone: 'Se acabó el escudo.',
    faster: '¡Más rápido!',
    combo: (combo) => `Combo ${combo}`,
    score: 'Puntos',
    points: (score) => `${score} ${score === '1' ? 'punto' : 'puntos'}`,
    course: (course) => `Ruta ${course}`,
    byScore: 'Deciden los puntos',
    ahead: '¡Vas ganando!',
    sameBlocks:
      'Los mismos bloques que tuvo tu rival. Arrastra para esquivarlos y pasa cerca para sumar más.',
    resume: 'Seguir',
    over: '¡Pum!',
    nearMisses: 'Por un pelo',
    stars: 'Estrellas',
    longestCombo: 'Mejor combo',
    legend: { near: '+25', star: '+50', shield: 'Un golpe', slow: '5 s' },
    rules: {
      move: [
        'Esquiva',
        'Arrastra en cualquier parte para mover la barra, o usa las flechas. Cada segundo vale 10 puntos.',
      ],
      near: ['Por un pelo', 'Deja que un bloque pase justo a tu lado, sin tocarlo, y gana 25 puntos.'],
      star: [
        'Estrellas y combos',
        'Una estrella vale 50 puntos. Encadena estrellas y pasadas por un pelo en 3 segundos y gana hasta el triple.',
      ],
      shield: ['Escudo', 'El aro turquesa aguanta un golpe por ti en los próximos 12 segundos.'],
      slow: ['Lento', 'El reloj de arena frena los bloques durante 5 segundos.'],
    },
  },
} satisfies typeof en;
