import type en from '../en/prism.ts';
import { colored, count } from './grammar.ts';

const light = (color: string): string => `luz ${color.replace(/o$/, 'a')}`;

export default {
  prism: {
    chapters: {
      mirrors: 'Sala de Espejos',
      splitters: 'Luz Dividida',
      filters: 'Vitrales',
      prisms: 'Fábrica de Arcoíris',
      mixing: 'Cocina de Colores',
      walls: 'Laberinto Oscuro',
    },
    colors: { R: 'rojo', G: 'verde', B: 'azul', Y: 'amarillo', M: 'rosa', C: 'cian', W: 'blanco' },
    tooFarAhead: 'Supera los niveles anteriores para abrir este.',
    chapterLocked: (clears, chapter) =>
      `Supera ${count(clears, 'nivel', 'niveles')} de ${chapter} para abrir este capítulo.`,
    undo: 'Deshacer',
    taps: 'Toques',
    tapCount: (taps) => count(taps, 'toque'),
    byTaps: 'Deciden los toques',
    goal: 'Toca para girar las piezas y encender cada cristal.',
    fewest: 'Mínimo',
    lit: (lit, all) => `Cristales encendidos: ${lit} de ${all}`,
    bolted: 'Solo giran las piezas con aro dorado.',
    cleared: '¡Todo brilla!',
    perfectIn: (taps) => `Resuélvelo en ${count(taps, 'toque')} para un Perfecto.`,
    opened: (chapter) => `Nuevo: ${chapter}`,
    allCleared: 'Ya brillan todos los cristales del parque.',
    narration: {
      kinds: {
        source: 'lámpara',
        mirror: 'espejo',
        splitter: 'divisor',
        prism: 'prisma',
        filter: 'filtro',
        wall: 'muro',
        crystal: 'cristal',
      },
      colored,
      headings: ['arriba', 'la derecha', 'abajo', 'la izquierda'],
      leans: ['une arriba e izquierda', 'une arriba y derecha'],
      points: (heading) => `apunta hacia ${heading}`,
      bolted: 'no gira',
      lit: 'encendido',
      gets: (color) => `recibe ${light(color)}`,
      hint: (piece) => `Pista: gira ${piece}`,
      dark: 'sin luz',
      sends: (color, heading, to) =>
        `envía ${light(color)} hacia ${heading}, ${to ? `hasta ${to}` : 'fuera del tablero'}`,
    },
  },

  prismLessons: {
    lessons: {
      mirrors: 'Toca una pieza con aro dorado para girarla. Lleva a cada cristal luz de su color.',
      splitters: 'Un divisor deja pasar el rayo y también lo refleja.',
      filters: 'Un filtro solo deja pasar su color. Un cristal quiere ese color y ninguno más.',
      prisms: 'Un prisma separa la luz. El rojo, el verde y el azul salen cada uno por su marca.',
      mixing: 'Las luces se mezclan en un cristal o un divisor. Si solo se cruzan, no.',
      walls: 'Un muro absorbe la luz. Mándale los rayos que estropearían un cristal.',
    },
    recipes: 'Recetas de color',
    perfect: 'Perfecto',
    perfectText:
      'Cada nivel tiene una sola solución. Llega a ella con el mínimo de toques y gana tres estrellas. Deshacer te devuelve un toque.',
    keys: 'Las flechas eligen una pieza, y Enter o Espacio la gira. Z deshace y R reinicia.',
  },
} satisfies typeof en;
