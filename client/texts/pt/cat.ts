import type en from '../en/cat.ts';
import { count } from './grammar.ts';

const KINDS = {
  box: 'caixa',
  treat: 'petisco',
  toy: 'brinquedo',
  cushion: 'almofada',
  trap: 'armadilha',
  noise: 'rádio',
  plant: 'planta',
  armchair: 'poltrona',
  books: 'pilha de livros',
  lamp: 'abajur',
  teddy: 'ursinho',
  dresser: 'cômoda',
  wall: 'parede',
  exit: 'porta',
  cat: 'Mimi',
};

const MASCULINE = [KINDS.treat, KINDS.toy, KINDS.noise, KINDS.lamp, KINDS.teddy];

/** A label by a room's author has no known gender, so it is quoted instead. */
function the(thing: string): string {
  if (!Object.values(KINDS).includes(thing)) return `“${thing}”`;
  return `${MASCULINE.includes(thing) ? 'o' : 'a'} ${thing}`;
}

export default {
  cat: {
    room: (number) => `Quarto ${number}`,
    lockedRoom: (next) => `Este quarto ainda está trancado. O próximo gato espera no quarto ${next}.`,
    board: 'O quarto',
    items: 'Itens',
    workshop: 'Criar quarto',
    call: (cat) => `Vem, ${cat}!`,
    ties: 'Entre caminhos iguais, um gato prefere direita, esquerda, cima, baixo',
    stop: 'Parar',
    miaow: 'Miau!',
    again: 'De novo',
    meter: (placed, perfect) => `Itens colocados: ${placed}; com até ${perfect}, você ganha três estrelas`,
    prompt: (cat) => `Arraste itens para ${cat} chegar à porta.`,
    ready: (cat) => `Chame ${cat} quando o caminho estiver seguro.`,
    heading: (cat, goal) => `${cat} vai até ${the(goal)}.`,
    trapped: (cat, trap) => `Plaft! ${cat} sentiu o cheiro do queijo e disparou ${the(trap)}.`,
    frightened: (cat, noise, goal) =>
      `Que barulho! ${cat} não encara ${the(noise)} para ir até ${the(goal)}.`,
    blocked: (cat, goal) => `Sem passagem! ${cat} não tem como ir até ${the(goal)}.`,
    rescued: 'A salvo!',
    perfect: 'Miauravilha!',
    isOut: (cat) => `${cat} está lá fora, a salvo.`,
    used: 'Itens',
    itemCount: (items) => count(items, 'item', 'itens'),
    byItems: 'Decidido nos itens',
    forThree: 'Meta',
    backToEditor: 'Voltar ao editor',
    allDone: 'Todos os gatos saíram. Que tal criar seu próprio quarto?',
    cell: ([x, y]) => `Coluna ${x + 1}, linha ${y + 1}`,
    notFloor: 'parede',
    smells: 'cheiro de armadilha',
    loud: 'muito barulho',
    inRoom: 'no quarto',
    placed: (item, cell) => `Você colocou: ${item}. ${cell}.`,
    takenBack: (item) => `Você tirou: ${item}.`,
    hints: {
      put: (item) => `Coloque ${the(item)} na casa marcada.`,
      'take-back': (item) => `Toque na casa marcada para tirar ${the(item)}.`,
      call: 'O caminho está seguro. Chame o gato!',
      thinking: 'Pensando…',
      none: 'Não há dica para este quarto.',
      failed: 'As dicas precisam de conexão na primeira vez.',
    },
    refusals: {
      'unknown-item': 'Já está tudo no quarto. Arraste um item para mover, ou toque nele para tirar.',
      'not-floor': 'Isso é uma parede.',
      'on-cat': 'Em cima do gato, não!',
      'on-item': 'Já tem algo aí.',
      'on-obstacle': 'Isso não vai aí.',
    },
    kinds: KINDS,
    names: {
      nabi: 'Nabi',
      cloud: 'Nuvem',
      tofu: 'Tofu',
      walnut: 'Avelã',
      cheddar: 'Cheddar',
      inky: 'Nanquim',
      livingRoom: 'Sala de Estar',
      musicRoom: 'Sala de Música',
      playroom: 'Sala de Brincar',
      attic: 'Sótão',
      kitchen: 'Cozinha',
      bedtime: 'Hora de Dormir',
    },
  },

  catLessons: {
    lessons: {
      trap: [
        'Armadilhas',
        'Se um gato passa ao lado de uma armadilha aberta, sente o cheiro do queijo e cai nela. Cubra com uma caixa.',
      ],
      way: [
        'O caminho mais curto',
        'Um gato vai pelo caminho mais curto, com ou sem armadilha. Se dois passos dão na mesma, prefere direita, depois esquerda, depois cima, depois baixo.',
      ],
      treat: ['Petiscos', 'Um gato vai ao petisco antes da porta. Use um para desviá-lo do perigo.'],
      noise: ['Barulho', 'Um gato nunca passa ao lado de um barulho. Se puder, dá a volta.'],
      cushion: ['Almofadas', 'Uma almofada abafa o barulho e libera o caminho ao lado.'],
      toy: [
        'Primeiro, brincar',
        'Primeiro o brinquedo, depois o petisco, depois a porta. O resto que espere.',
      ],
      wall: ['Caixas bloqueiam', 'Uma caixa no chão fecha a passagem, e o gato escolhe outro caminho.'],
      nearest: ['O mais perto', 'Com dois petiscos, um gato vai ao que está a menos passos.'],
    },
    extras: [
      {
        title: 'Estrelas',
        lines: [
          'Para três estrelas, não use mais itens que o número lá em cima. Com um a mais, você ganha duas.',
        ],
      },
      {
        title: 'Controles',
        lines: [
          'Arraste um item para o quarto, ou toque nele e depois numa casa. Toque de novo para tirar.',
          'Teclas: 1 a 9 escolhem um item, as setas escolhem a casa, Enter coloca ou tira, Shift + seta move um item, C chama o gato e R recomeça.',
        ],
      },
      {
        title: 'Seus próprios quartos',
        lines: ['“Criar quarto”, no mapa, abre o editor. Compartilhe o que criar por link ou arquivo.'],
      },
    ],
  },
} satisfies typeof en;
