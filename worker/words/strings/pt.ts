import type en from './en.ts';

// Brazil's rules count 0 as "one", but Brazilians write "0 itens", as Portugal's rules have it.
const CARDINALS = new Intl.PluralRules('pt-PT');

const counted = (count: number, one: string, other = `${one}s`): string =>
  `${count} ${CARDINALS.select(count) === 'one' ? one : other}`;

export default {
  game: 'Bustle Park',
  pitch: 'Envie os brinquedos e embarque os visitantes. Um quebra-cabeça para jogar no navegador.',
  level: (number) => `Fase ${number}`,
  park: (number) => `Parque ${number}`,
  master: (number) => `Mestre ${number}`,
  endless: (grade) => `Infinito, nível ${grade}`,
  twists: {
    'rail-yard': 'Ferrovia',
    'three-bays': 'Três Vagas',
    fog: 'Neblina',
    rainbow: 'Arco-Íris',
    families: 'Dia da Família',
    narrow: 'Beco Estreito',
    locks: 'A Sete Chaves',
    'tiny-plaza': 'Pracinha',
    giants: 'Gigantes',
    teacups: 'Hora do Chá',
  },
  dailyPark: 'Parque do dia',
  bays: 'Vagas',
  dare: 'Faz melhor?',
  play: 'Vem jogar',
  club: {
    invitation: 'Convite de clube',
    aClub: 'Um clube de amigos',
    members: (count) => counted(count, 'membro'),
    join: 'Entre no clube',
    full: 'Este clube está lotado, mas o parque de hoje é aberto a todos.',
    pitch: 'Entre no clube, jogue o parque de hoje e veja quem vence a semana.',
  },
  made: { heading: 'Direto da oficina', park: 'Um parque feito à mão', cat: 'Um quarto feito à mão' },
  race: {
    heading: 'Convite',
    title: 'Uma corrida?',
    note: 'Ao vivo, de 2 a 8',
    call: 'Entre na sala',
    pitch:
      'Uma corrida ao vivo num tabuleiro que ninguém viu. Vence quem embarcar todo mundo primeiro. Sem cadastro.',
  },
  arcade: {
    withHint: 'com dica',
    cleared: (stars, how) => `${counted(stars, 'estrela')}, ${how}.`,
    prism: {
      title: 'Prisma',
      pitch: 'Desvie a luz e acorde os cristais, direto no navegador.',
      picture: 'Um prisma divide a luz branca na direção de três cristais.',
      taps: (taps) => counted(taps, 'toque'),
    },
    cat: {
      title: 'Salve o Gato',
      pitch: 'Prepare o caminho e chame o gato, direto no navegador.',
      picture: 'Um gatinho laranja espera ao lado de uma porta aberta.',
      room: (number) => `Quarto ${number}`,
      items: (items) => counted(items, 'item', 'itens'),
    },
    dodge: {
      title: 'Por um Triz',
      pitch: 'Desvie dos mesmos blocos, direto no navegador.',
      picture: 'Um carrinho passa entre blocos que caem.',
      course: (course) => `Pista ${course}`,
      points: (score) => `${score} ${score === '1' ? 'ponto' : 'pontos'}`,
      lasted: (clock) => `Durou ${clock}`,
    },
    chunkey: {
      title: 'Chunkey',
      pitch: 'Enfrente o mesmo rival no mesmo campo, direto no navegador.',
      picture: 'Uma pedra entre duas lanças, ao pôr do sol.',
      against: (opponent) => `vs. ${opponent}`,
      won: 'Vitória',
      lost: 'Derrota',
      opponents: {
        easy: 'Fácil',
        normal: 'Normal',
        hard: 'Difícil',
        catcher: 'O Caçador',
        patient: 'O Paciente',
        long: 'Braço Forte',
        reader: 'O Olheiro',
        daring: 'O Destemido',
      },
      fields: {
        plaza: 'Praça',
        clay: 'Terra batida',
        mud: 'Lama',
        sand: 'Areia',
        slope: 'Ladeira',
        wind: 'Vento',
      },
    },
  },
  record: (stars, peak, clock) => `${counted(stars, 'estrela')}, ${counted(peak, 'vaga')}, ${clock}.`,
  picture: (board) => `${board}: um pátio lotado de brinquedos de parque.`,
} satisfies typeof en;
