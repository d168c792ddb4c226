import type { PlaceRefusal } from '../../../engine/cat/placing.ts';
import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import type { Failure } from '../../../engine/cat/walk.ts';
import type en from '../en/cat-editor.ts';
import editor from './editor.ts';
import { count, plural } from './grammar.ts';

const REFUSALS: Readonly<Record<PlaceRefusal, string>> = {
  'unknown-item': 'no es un objeto de inventory',
  'not-floor': 'está en una casilla que no es suelo',
  'on-cat': 'está encima del gato',
  'on-item': 'está encima de otro objeto',
  'on-obstacle': 'está sobre un obstáculo; en una trampa solo va una caja, y en un ruido, un cojín',
};

function describeProblem(
  problem: RoomProblem | RoomWarning,
  wordFailure: (failure: Failure) => string,
): string {
  switch (problem.code) {
    case 'repeated-id':
      return `${problem.id} ya es el id de otro objeto`;
    case 'outside-room':
      return `está fuera del cuarto de ${problem.cols} × ${problem.rows}, cuyas casillas se cuentan desde [0, 0]`;
    case 'not-on-floor':
      return 'está en una casilla que no es suelo';
    case 'cell-taken':
      return `es la misma casilla que ${problem.other}`;
    case 'no-wall':
      return `la puerta no está contra una pared por su lado (${problem.side})`;
    case 'solution-refused':
      return REFUSALS[problem.refusal];
    case 'solution-fails':
      return `no resuelve el cuarto. ${wordFailure(problem.failure)}`;
    case 'stars-out-of-reach':
      return `es ${problem.perfectMoves}, pero la solución, que debe ganar tres estrellas, pone ${problem.placed}`;
    case 'unknown-item-kind':
      return `un objeto de tipo ${problem.kind} se puede poner, pero no hace nada`;
    case 'needs-no-items':
      return 'el gato sale sin ningún objeto, así que no hay nada que resolver';
    case 'loose-stars':
      return `es ${problem.perfectMoves}, pero basta con ${problem.fewest}`;
    case 'stars-unproven':
      return `quizá no sea el mínimo: la búsqueda solo pudo demostrar que no baja de ${problem.atLeast}`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  catEditor: {
    title: 'Mi cuarto',
    panels: { build: 'Crear', setup: 'Ajustes', check: 'Revisar', file: 'Enviar' },
    erase: 'borrar',
    hint: 'Toca una casilla para construir. Arrastra para mover.',
    test: 'Probar',
    play: 'Jugar',
    cols: 'Columnas',
    rows: 'Filas',
    fields: { chapter: 'Capítulo', cat_name: 'Nombre del gato' },
    startAfresh: 'Nuevo cuarto',
    unnamed: 'Sin nombre',
    name: 'Nombra tu cuarto',
    steps: 'Pasos',
    proven: 'Mínimo',
    yes: 'Exacto',
    no: 'En duda',
    sound: 'Este cuarto tiene solución y ya se puede compartir.',
    showSolution: 'Ver la solución',
    checking: 'Revisando…',
    unsolvable: 'El gato no tiene cómo salir. Añade objetos o mueve algo.',
    outOfBudget: (atLeast) =>
      `Demasiadas opciones; necesita ${count(atLeast, 'objeto')} o más. Resuélvelo tú con Probar.`,
    checkFailed: 'No se pudo revisar. Comprueba tu conexión y recarga.',
    replaced: (why) => `${why} En su lugar se usa la solución automática.`,
    movedIn: (pieces) =>
      `Se ${plural(pieces, 'movió una pieza', `movieron ${pieces} piezas`)} para que todo quepa.`,
    tooCrowded: 'En un cuarto más pequeño no cabe todo. Quita algo primero.',
    advice: {
      inWall: (cell) => `Hay algo dentro de una pared (${cell}). Bórralo o muévelo.`,
      shared: (cell) => `Hay dos cosas en una casilla (${cell}). Mueve una.`,
      noWall: 'La puerta no está contra una pared. Llévala a una o construye una a su lado.',
      itemGone: 'La solución guardada usa un objeto que ya no está.',
      misplaced: (cell) => `La solución guardada pone un objeto donde no puede ir (${cell}).`,
      fails: (how) => `La solución guardada ya no funciona. ${how}`,
      outOfReach: (perfect, placed) =>
        `El límite para tres estrellas es ${perfect}, pero la solución guardada pone ${placed}.`,
      idle: (kind) => `Hay un objeto que se puede poner, pero no hace nada: ${kind}.`,
      tooEasy: 'El gato sale sin ayuda. Pon una trampa o una radio en su camino.',
      loose: (perfect, fewest) => `El límite para tres estrellas es ${perfect}, pero basta con ${fewest}.`,
      unproven: (atLeast) =>
        `Hay demasiadas opciones para probarlas todas. Necesita al menos ${atLeast}, así que puede haber una solución más corta.`,
    },
    tighten: 'Ajustar',
    mendFirst: 'Arregla primero las casillas marcadas.',
    unfinished: 'Se guardó sin una solución que funcione, así que aún no pasará la revisión.',
    link: {
      ways: 'Comparte un cuarto como enlace o como archivo.',
      share: 'Compartir',
      send: 'Enviar enlace',
      invitation: (name) => `¿Puedes sacar al gato de ${name ? `“${name}”` : 'este cuarto'}?`,
      solveFirst: 'Un cuarto recibe su enlace cuando se sabe que tiene solución.',
      tooWordy:
        'Los nombres y etiquetas de este cuarto no caben en un enlace. Acórtalos o compártelo como archivo.',
      friendsRoom: 'Cuarto recibido',
      notARoom:
        'Este enlace no contiene un cuarto. Los enlaces de cuarto se crean en este editor y llevan /room#.',
      refusals: {
        damaged: 'El enlace de este cuarto está incompleto. Quizá se cortó: pide que te lo envíen otra vez.',
        'too-long': 'Este enlace es más largo que el de cualquier cuarto, así que no lo creó el juego.',
        newer: 'Este enlace es de una versión más nueva del juego. Recarga con conexión para abrirlo.',
        invalid: 'El cuarto de este enlace no cumple las reglas de Salva al Gato y no se puede abrir.',
      },
    },
    problem: describeProblem,
  },
} satisfies typeof en;
