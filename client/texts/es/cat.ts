import type en from '../en/cat.ts';
import { count } from './grammar.ts';

const KINDS = {
  box: 'caja',
  treat: 'premio',
  toy: 'juguete',
  cushion: 'cojín',
  trap: 'trampa',
  noise: 'radio',
  plant: 'planta',
  armchair: 'sillón',
  books: 'pila de libros',
  lamp: 'lámpara',
  teddy: 'osito',
  dresser: 'cómoda',
  wall: 'pared',
  exit: 'puerta',
  cat: 'Michi',
};

const MASCULINE = [KINDS.treat, KINDS.toy, KINDS.cushion, KINDS.armchair, KINDS.teddy];

/** A label by a room's author has no known gender, so it is quoted instead. */
function the(thing: string): string {
  if (!Object.values(KINDS).includes(thing)) return `“${thing}”`;
  return `${MASCULINE.includes(thing) ? 'el' : 'la'} ${thing}`;
}

export default {
  cat: {
    room: (number) => `Cuarto ${number}`,
    lockedRoom: (next) => `Este cuarto sigue cerrado. El próximo gato espera en el cuarto ${next}.`,
    board: 'El cuarto',
    items: 'Objetos',
    workshop: 'Crear cuarto',
    call: (cat) => `¡Ven, ${cat}!`,
    ties: 'Entre caminos iguales, un gato prefiere derecha, izquierda, arriba, abajo',
    stop: 'Parar',
    miaow: '¡Miau!',
    again: 'Reintentar',
    meter: (placed, perfect) => `Objetos puestos: ${placed}; con ${perfect} o menos ganas tres estrellas`,
    prompt: (cat) => `Arrastra objetos para que ${cat} llegue a la puerta.`,
    ready: (cat) => `Llama a ${cat} cuando no haya peligro.`,
    heading: (cat, goal) => `${cat} va hacia ${the(goal)}.`,
    trapped: (cat, trap) => `¡Zas! ${cat} olió el queso y cayó en ${the(trap)}.`,
    frightened: (cat, noise, goal) =>
      `¡Qué ruido! ${cat} no pasará por ${the(noise)} para ir hasta ${the(goal)}.`,
    blocked: (cat, goal) => `¡Sin paso! ${cat} no puede llegar hasta ${the(goal)}.`,
    rescued: '¡A salvo!',
    perfect: '¡Miauravilloso!',
    isOut: (cat) => `${cat} ya está fuera y a salvo.`,
    used: 'Objetos',
    itemCount: (items) => count(items, 'objeto'),
    byItems: 'Deciden los objetos',
    forThree: 'Meta',
    backToEditor: 'Volver al editor',
    allDone: 'Ya salieron todos los gatos. ¿Y si creas tu propio cuarto?',
    cell: ([x, y]) => `Columna ${x + 1}, fila ${y + 1}`,
    notFloor: 'pared',
    smells: 'huele a trampa',
    loud: 'mucho ruido',
    inRoom: 'en el cuarto',
    placed: (item, cell) => `Pusiste: ${item}. ${cell}.`,
    takenBack: (item) => `Quitaste: ${item}.`,
    hints: {
      put: (item) => `Pon ${the(item)} en la casilla marcada.`,
      'take-back': (item) => `Toca la casilla marcada para quitar ${the(item)}.`,
      call: 'No hay peligro. ¡Llama al gato!',
      thinking: 'Pensando…',
      none: 'No hay pista para este cuarto.',
      failed: 'Las pistas necesitan conexión la primera vez.',
    },
    refusals: {
      'unknown-item': 'Ya está todo en el cuarto. Arrastra un objeto para moverlo o tócalo para quitarlo.',
      'not-floor': 'Eso es una pared.',
      'on-cat': '¡Encima del gato no!',
      'on-item': 'Ahí ya hay algo.',
      'on-obstacle': 'Eso no va ahí.',
    },
    kinds: KINDS,
    names: {
      nabi: 'Nabi',
      cloud: 'Nube',
      tofu: 'Tofu',
      walnut: 'Nuez',
      cheddar: 'Cheddar',
      inky: 'Tinta',
      livingRoom: 'Sala de Estar',
      musicRoom: 'Sala de Música',
      playroom: 'Sala de Juegos',
      attic: 'Desván',
      kitchen: 'Cocina',
      bedtime: 'A Dormir',
    },
  },

  catLessons: {
    lessons: {
      trap: [
        'Trampas',
        'Si un gato pasa junto a una trampa abierta, huele el queso y cae. Tápala con una caja.',
      ],
      way: [
        'El camino más corto',
        'Un gato toma el camino más corto, haya trampas o no. Si dos pasos dan igual, prefiere derecha, luego izquierda, luego arriba y luego abajo.',
      ],
      treat: ['Premios', 'Un gato va al premio antes que a la puerta. Úsalo para alejarlo del peligro.'],
      noise: ['Ruido', 'Un gato nunca pasa junto a un ruido. Si puede, da un rodeo.'],
      cushion: ['Cojines', 'Un cojín apaga el ruido y abre el paso a su lado.'],
      toy: [
        'Primero, jugar',
        'Primero el juguete, luego el premio y luego la puerta. Lo demás tendrá que esperar.',
      ],
      wall: ['Las cajas estorban', 'Una caja en el suelo cierra el paso, y el gato busca otro camino.'],
      nearest: ['El más cercano', 'Con dos premios, un gato va al que está a menos pasos.'],
    },
    extras: [
      {
        title: 'Estrellas',
        lines: ['Para tres estrellas, no uses más objetos que el número de arriba. Con uno más, ganas dos.'],
      },
      {
        title: 'Controles',
        lines: [
          'Arrastra un objeto al cuarto, o tócalo y luego toca una casilla. Tócalo otra vez para quitarlo.',
          'Teclas: del 1 al 9 eligen un objeto, las flechas eligen casilla, Enter pone o quita, Shift + flecha mueve un objeto, C llama al gato y R reinicia.',
        ],
      },
      {
        title: 'Tus propios cuartos',
        lines: [
          '“Crear cuarto”, en el mapa, abre el editor. Comparte lo que hagas como enlace o como archivo.',
        ],
      },
    ],
  },
} satisfies typeof en;
