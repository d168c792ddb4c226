import { quote } from '../../../engine/level-files/finding.ts';
import { LIMITS } from '../../../engine/park/level.ts';
import type { ParkProblem } from '../../../engine/park/level-findings.ts';
import { COLORS, MAX_GROUP_SIZE } from '../../../engine/park/pieces.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import type en from '../en/park-editor.ts';
import editor from './editor.ts';
import { anyOf, bays, count, plural, The, the } from './grammar.ts';

const OBSTACLES: Readonly<Record<string, string>> = { fountain: 'una fuente', flowerbed: 'una jardinera' };

const pieceName = (piece: string): string => OBSTACLES[piece] ?? `la atracción ${piece}`;

const REFUSALS: Readonly<Record<Refusal['code'], string>> = {
  'bad-notation': 'está mal escrita',
  'already-cleared': 'el parque ya está superado',
  'no-free-bay': 'no hay andenes libres',
  'bay-already-opened': 'el andén extra ya está abierto',
  'not-in-depot': 'esa atracción no está en el depósito',
  'not-parked': 'esa atracción no está en un andén',
  'not-on-rail': 'esa atracción no está sobre un riel',
  'leaves-depot': 'se saldría del depósito',
  'same-color': 'ya es de ese color',
  locked: 'aún tiene candado',
  blocked: 'no tiene el paso libre',
};

function describeProblem(problem: ParkProblem): string {
  switch (problem.code) {
    case 'bad-ride-id':
      return `debe ser una letra de la a a la z, no ${problem.found}`;
    case 'repeated-ride-id':
      return `una atracción anterior ya tiene el id ${problem.ride}`;
    case 'too-many-rails':
      return `puede haber hasta ${problem.max} atracciones sobre rieles, no ${problem.found}`;
    case 'locked-rail':
      return `la atracción ${problem.ride} está sobre un riel, así que no puede tener candado`;
    case 'bad-group':
      return `el grupo ${problem.number} es ${problem.found}, pero un grupo es una letra (${anyOf(COLORS)}) escrita de 1 a ${MAX_GROUP_SIZE} veces`;
    case 'too-many-moves':
      return `puede tener hasta ${problem.max} jugadas, no ${problem.found}`;
    case 'outside-depot':
      return `${pieceName(problem.piece)} no cabe en el depósito de ${problem.cols} × ${problem.rows}`;
    case 'overlap':
      return `${pieceName(problem.piece)} está sobre ${pieceName(problem.other)}`;
    case 'seats-differ':
      return `el color ${problem.color} tiene ${count(problem.seats, 'asiento')} para ${count(problem.guests, 'visitante')}`;
    case 'solution-refused': {
      const { number, word, refusal } = problem.failure;
      return `la jugada ${number} (${quote(word)}) no es válida: ${REFUSALS[refusal.code]}`;
    }
    case 'solution-boosted':
      return `la jugada ${problem.number} (${quote(problem.word)}) es un comodín, y una solución no puede usarlos`;
    case 'solution-unfinished':
      return `no supera el parque: deja a ${count(problem.guestsLeft, 'visitante')} esperando`;
    case 'peak-differs':
      return `usa ${bays(problem.peak)} a la vez, pero minBays es ${problem.minBays}`;
    case 'unsolvable':
      return `el parque no tiene solución con ${bays(problem.bays)}`;
    case 'out-of-budget':
      return 'hay demasiadas opciones, así que no se pudo demostrar el mínimo de andenes';
    case 'not-fewest-bays':
      return `es ${problem.minBays}, pero el parque se supera con ${problem.fewest}: "${problem.moves}"`;
    case 'bad-target':
      return `debe ser ${anyOf(problem.allowed)} con este minBays y estos andenes, no ${problem.found}`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  parkEditor: {
    panels: { rides: 'Piezas', queue: 'Fila', park: 'Parque', check: 'Revisar' },
    menu: 'Menú',
    play: 'Jugar',
    mendFirst: 'Arregla esto y tu parque podrá abrir.',
    proveFirst: 'Un parque se puede compartir cuando está comprobado.',
    generator: 'Generar niveles',
    startAfresh: 'Nuevo parque',
    unnamed: 'Sin nombre',
    help: 'Cómo construir',
    rooms: 'Cuartos de gatos',
    toys: 'Piezas',
    colors: 'Colores',
    hint: 'Toca casillas vacías para poner piezas.\nToca una para cambiarla, o arrástrala.',
    chosenPiece: 'Pieza elegida',
    turn: 'Girar',
    rail: 'Riel',
    mystery: 'Sorpresa',
    lock: 'Candado',
    remove: 'Quitar',
    empty: 'vacía',
    lockedFor: (departures) => `con candado durante ${count(departures, 'salida')}`,
    chosen: (piece) => `Elegiste: ${piece}`,
    placed: (piece) => `Pusiste: ${piece}`,
    removed: (piece) => `Quitaste: ${piece}`,
    noRoom: (width, length) => `Aquí no cabe: necesita ${width} × ${length} casillas vacías.`,
    refusals: {
      'too-many-rides': `En un depósito caben hasta ${LIMITS.rides} atracciones.`,
      'too-many-rails': `Puede haber hasta ${LIMITS.rails} atracciones sobre rieles.`,
    },
    queueMode: 'Cómo se forma la fila',
    queueModes: { automatic: 'Automática', byHand: 'A mano' },
    shuffle: 'Mezclar la fila',
    nobodyYet: 'Aún no espera nadie.',
    addGuest: (color, spare) => {
      const guests = Math.abs(spare);
      const verb = spare > 0 ? plural(guests, 'falta', 'faltan') : plural(guests, 'sobra', 'sobran');
      return `Añadir visitante: ${color}${spare === 0 ? '' : `, ${verb} ${guests}`}`;
    },
    chosenGroup: 'Grupo elegido',
    earlier: 'Antes',
    later: 'Después',
    groupSize: 'Grupo',
    scenery: 'Paisaje',
    name: 'Nombra tu parque',
    problem: describeProblem,
    helpDialog: {
      title: 'Cómo construir',
      done: 'Entendido',
      touch: [
        [
          'Toca',
          'una casilla vacía para poner una pieza, una atracción para elegirla, y otra vez para girarla.',
        ],
        ['Desliza', 'el dedo por casillas vacías para dibujar una atracción en esa dirección.'],
        ['Arrastra', 'una pieza para moverla, o sácala del depósito para quitarla.'],
      ],
      saved: 'La fila se forma sola según tus atracciones. Todo se guarda sobre la marcha.',
      keys: [
        ['Enter', 'Poner, girar'],
        ['Shift + ←', 'Mover'],
        ['Q E', 'Pieza'],
        ['1–8', 'Color'],
        ['R', 'Girar'],
        ['S', 'Riel'],
        ['M', 'Sorpresa'],
        ['K L', 'Candado'],
        ['G', 'Grupo'],
        ['Supr', 'Quitar'],
        ['Z Y', 'Deshacer, rehacer'],
        ['P', 'Jugar'],
      ],
    },
    link: {
      share: 'Compartir',
      invitation: (name) => `¿Puedes superar ${name ? `“${name}”` : 'este parque'}? Está hecho en el taller.`,
      trial: 'Prueba',
      friendsPark: 'Parque recibido',
      edit: 'Seguir creando',
      notReady: 'Aún en obras',
      notReadyBody: 'Tu parque necesita un arreglo antes de abrir.',
      notALevel:
        'Este enlace no contiene un nivel. Los enlaces de nivel se crean con Compartir, en el taller, y llevan /p#.',
      refusals: {
        damaged: 'El enlace de este nivel está incompleto. Quizá se cortó: pide que te lo envíen otra vez.',
        'too-long': 'Este enlace es más largo que el de cualquier nivel, así que no lo creó el juego.',
        newer: 'Este enlace es de una versión más nueva del juego. Recarga con conexión para abrirlo.',
        invalid: 'El nivel de este enlace no cumple las reglas del parque y no se puede abrir.',
      },
    },
    notes: {
      noRides: 'Toca una casilla para poner una atracción, o genera un parque.',
      jammed: {
        obstacle: (ride) => `${The(ride)} nunca podrá salir: tiene un obstáculo delante.`,
        lock: (ride) => `${The(ride)} nunca se abre: antes salen muy pocas atracciones.`,
        ring: (ride) => `${The(ride)} no puede salir: las atracciones se cierran el paso entre sí.`,
      },
      mysteryShown: (ride) => `${The(ride)} no es sorpresa: tiene el paso libre desde el inicio.`,
      overlap: (piece, other) => `${The(piece)} está sobre ${the(other)}.`,
      outside: (piece) => `${The(piece)} no cabe en el depósito.`,
      seats: (color, seats, guests) =>
        `${color}: hay ${count(seats, 'asiento')} para ${count(guests, 'visitante')}.`,
      unsolvable: (number) => `Esta fila no tiene solución con ${bays(number)}.`,
      outOfBudget:
        'Hay demasiadas opciones para saber el mínimo de andenes. Prueba a dejar menos atracciones con el paso libre.',
      failed: 'No se pudo iniciar la revisión. Comprueba tu conexión y recarga.',
      generate: 'Generar',
      fix: 'Arreglar',
      deal: 'Otra fila',
      show: 'Ver',
      labels: { solvable: 'Solución', bays: 'Mín. andenes', slides: 'Deslizar', bot: 'El bot gana' },
      solvable: { yes: 'Sí', no: 'No', unknown: 'En duda' },
      slides: {
        'no-rails': 'Sin rieles',
        nothing: 'Opcional',
        'a-bay': 'Útil',
        'the-park': 'Necesario',
        unknown: 'En duda',
      },
      proven: (minBays, target) =>
        `¡Comprobado! Se supera con ${bays(minBays)} y da tres estrellas con hasta ${target}.`,
      slidesTold: {
        'no-rails': 'No hay atracciones sobre rieles.',
        nothing: 'Deslizar no importa: sale igual de bien sin hacerlo.',
        'a-bay': 'Deslizar importa: sin hacerlo se usan más andenes.',
        'the-park': 'Deslizar importa: sin hacerlo no hay solución.',
        unknown: 'No se sabe si deslizar importa.',
      },
      botTold: (clears, plays) =>
        `Un bot que nunca planea lo superó en ${clears} de ${count(plays, 'partida')}.`,
    },
    recipe: {
      title: 'Generar',
      panels: { recipe: 'Receta', gates: 'Filtros' },
      presets: 'Partir de la receta de una zona',
      take: 'Editar',
      again: 'Otra tanda',
      previous: 'Nivel anterior',
      next: 'Nivel siguiente',
      position: (number, of) => `${number} de ${of}`,
      passed: (passed, tried) =>
        `${plural(passed, 'Pasó', 'Pasaron')} ${passed} de ${count(tried, 'candidato')}`,
      rejectedBy: 'El resto se descartó por:',
      nonePassed: (gate) => `No pasó ningún candidato. El motivo más común: ${gate}.`,
      groups: { depot: 'Parque', mix: 'Atracciones', twists: 'Extras', queue: 'Fila', gates: 'Requisitos' },
      settings: {
        cols: 'Ancho',
        rows: 'Alto',
        bays: 'Andenes',
        plaza: 'Plaza',
        maxRides: 'Máx. atracciones',
        maxGuests: 'Máx. visitantes',
        colors: 'Colores',
        palette: 'Colores posibles',
        teacup: 'Tazas',
        viking: 'Barcos vikingos',
        coaster: 'Montañas rusas',
        carousel: 'Carruseles',
        ferris: 'Norias',
        placements: 'Enredo',
        rails: 'Rieles',
        obstacleOnRail: 'Obstáculos en rieles',
        mysteries: 'Sorpresas',
        locks: 'Candados',
        fountains: 'Fuentes',
        flowerbeds: 'Jardineras',
        open: 'Atracciones a la vez',
        streakPercent: 'Rachas de color',
        groupPercent: 'Grupos',
        minCoverPercent: 'Ocupación mín.',
        maxGaps: 'Máx. huecos',
        maxFree: 'Máx. con paso libre',
      },
      gates: {
        sparse: 'Muy vacío',
        'one-way': 'Muchas hacia un lado',
        'no-rail': 'Ningún riel estorba',
        gaps: 'Muchos huecos',
        'too-free': 'Muchas con paso libre',
        'no-lock': 'Sin lugar para candado',
        'no-mystery': 'Sin sorpresa oculta',
        'no-group': 'Sin grupos',
        unsolvable: 'Sin solución',
        'out-of-budget': 'Difícil de comprobar',
      },
    },
  },
} satisfies typeof en;
