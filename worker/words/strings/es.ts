import type en from './en.ts';

const CARDINALS = new Intl.PluralRules('es');

const counted = (count: number, one: string, other = `${one}s`): string =>
  `${count} ${CARDINALS.select(count) === 'one' ? one : other}`;

export default {
  game: 'Bustle Park',
  pitch: 'Envía las atracciones y sube a los visitantes. Un rompecabezas para tu navegador.',
  level: (number) => `Nivel ${number}`,
  park: (number) => `Parque ${number}`,
  master: (number) => `Maestro ${number}`,
  endless: (grade) => `Sin fin, grado ${grade}`,
  twists: {
    'rail-yard': 'Cruce de Rieles',
    'three-bays': 'Tres Andenes',
    fog: 'Niebla',
    rainbow: 'Arcoíris',
    families: 'Día en Familia',
    narrow: 'El Callejón',
    locks: 'Bajo Llave',
    'tiny-plaza': 'Miniplaza',
    giants: 'Gigantes',
    teacups: 'La Hora del Té',
  },
  dailyPark: 'Parque del día',
  bays: 'Andenes',
  dare: '¿Me ganas?',
  play: 'Ven a jugar',
  club: {
    invitation: 'Invitación a un club',
    aClub: 'Un club de amigos',
    members: (count) => counted(count, 'miembro'),
    join: 'Únete al club',
    full: 'Este club está lleno, pero el parque de hoy está abierto a todos.',
    pitch: 'Únete al club, juega el parque de hoy y mira quién gana la semana.',
  },
  made: { heading: 'Desde el taller', park: 'Un parque hecho a mano', cat: 'Un cuarto hecho a mano' },
  race: {
    heading: 'Invitación',
    title: '¿Una carrera?',
    note: 'En vivo, de 2 a 8',
    call: 'Entra a la sala',
    pitch:
      'Una carrera en vivo en un tablero que nadie ha visto. Gana quien suba primero a todos. Sin crear cuenta.',
  },
  arcade: {
    withHint: 'con pista',
    cleared: (stars, how) => `${counted(stars, 'estrella')}, ${how}.`,
    prism: {
      title: 'Prisma',
      pitch: 'Desvía la luz y despierta los cristales, en tu navegador.',
      picture: 'Un prisma reparte luz blanca hacia tres cristales.',
      taps: (taps) => counted(taps, 'toque'),
    },
    cat: {
      title: 'Salva al Gato',
      pitch: 'Prepara el camino y llama al gato, en tu navegador.',
      picture: 'Un gatito naranja espera junto a una puerta abierta.',
      room: (number) => `Cuarto ${number}`,
      items: (items) => counted(items, 'objeto'),
    },
    dodge: {
      title: 'Por un Pelo',
      pitch: 'Esquiva los mismos bloques, en tu navegador.',
      picture: 'Un carrito se cuela entre bloques que caen.',
      course: (course) => `Ruta ${course}`,
      points: (score) => `${score} ${score === '1' ? 'punto' : 'puntos'}`,
      lasted: (clock) => `Duró ${clock}`,
    },
    chunkey: {
      title: 'Chunkey',
      pitch: 'Juega contra el mismo rival en el mismo campo, en tu navegador.',
      picture: 'Una piedra entre dos lanzas, al atardecer.',
      against: (opponent) => `vs. ${opponent}`,
      won: 'Victoria',
      lost: 'Derrota',
      opponents: {
        easy: 'Fácil',
        normal: 'Normal',
        hard: 'Difícil',
        catcher: 'El Cazador',
        patient: 'El Paciente',
        long: 'Brazo Fuerte',
        reader: 'El Lince',
        daring: 'El Temerario',
      },
      fields: {
        plaza: 'Plaza',
        clay: 'Arcilla',
        mud: 'Lodo',
        sand: 'Arena',
        slope: 'Cuesta',
        wind: 'Viento',
      },
    },
  },
  record: (stars, peak, clock) =>
    `${counted(stars, 'estrella')}, ${counted(peak, 'andén', 'andenes')}, ${clock}.`,
  picture: (board) => `${board}: un depósito repleto de atracciones de feria.`,
} satisfies typeof en;
