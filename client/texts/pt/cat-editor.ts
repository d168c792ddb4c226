import type { PlaceRefusal } from '../../../engine/cat/placing.ts';
import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import type { Failure } from '../../../engine/cat/walk.ts';
import type en from '../en/cat-editor.ts';
import editor from './editor.ts';
import { count, plural } from './grammar.ts';

const REFUSALS: Readonly<Record<PlaceRefusal, string>> = {
  'unknown-item': 'não é um item de inventory',
  'not-floor': 'está numa casa que não é chão',
  'on-cat': 'está em cima do gato',
  'on-item': 'está em cima de outro item',
  'on-obstacle': 'está sobre um obstáculo; numa armadilha só vai uma caixa, e num barulho, uma almofada',
};

function describeProblem(
  problem: RoomProblem | RoomWarning,
  wordFailure: (failure: Failure) => string,
): string {
  switch (problem.code) {
    case 'repeated-id':
      return `${problem.id} já é o id de outro item`;
    case 'outside-room':
      return `está fora do quarto de ${problem.cols} × ${problem.rows}, cujas casas contam a partir de [0, 0]`;
    case 'not-on-floor':
      return 'está numa casa que não é chão';
    case 'cell-taken':
      return `é a mesma casa que ${problem.other}`;
    case 'no-wall':
      return `a porta não está encostada numa parede do seu lado (${problem.side})`;
    case 'solution-refused':
      return REFUSALS[problem.refusal];
    case 'solution-fails':
      return `não resolve o quarto. ${wordFailure(problem.failure)}`;
    case 'stars-out-of-reach':
      return `é ${problem.perfectMoves}, mas a solução, que deve render três estrelas, coloca ${problem.placed}`;
    case 'unknown-item-kind':
      return `um item do tipo ${problem.kind} pode ser colocado, mas não faz nada`;
    case 'needs-no-items':
      return 'o gato sai sem nenhum item, então não há o que resolver';
    case 'loose-stars':
      return `é ${problem.perfectMoves}, mas dá com ${problem.fewest}`;
    case 'stars-unproven':
      return `talvez não seja o mínimo: a busca só provou que não dá com menos de ${problem.atLeast}`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  catEditor: {
    title: 'Meu quarto',
    panels: { build: 'Criar', setup: 'Ajustes', check: 'Checar', file: 'Enviar' },
    erase: 'borracha',
    hint: 'Toque numa casa para construir. Arraste para mover.',
    test: 'Testar',
    play: 'Jogar',
    cols: 'Colunas',
    rows: 'Linhas',
    fields: { chapter: 'Capítulo', cat_name: 'Nome do gato' },
    startAfresh: 'Novo quarto',
    unnamed: 'Sem nome',
    name: 'Nome do quarto',
    steps: 'Passos',
    proven: 'Mínimo',
    yes: 'Provado',
    no: 'Incerto',
    sound: 'Este quarto tem solução e já pode ser compartilhado.',
    showSolution: 'Ver a solução',
    checking: 'Conferindo…',
    unsolvable: 'O gato não tem como sair. Adicione itens ou mova algo.',
    outOfBudget: (atLeast) =>
      `Opções demais; precisa de ${count(atLeast, 'item', 'itens')} ou mais. Resolva em Testar.`,
    checkFailed: 'Não deu para conferir. Veja a conexão e recarregue.',
    replaced: (why) => `${why} No lugar dela, vale a solução automática.`,
    movedIn: (pieces) =>
      `${plural(pieces, 'Uma peça mudou', `${pieces} peças mudaram`)} de lugar para tudo caber.`,
    tooCrowded: 'Num quarto menor não cabe tudo. Tire algo antes.',
    advice: {
      inWall: (cell) => `Há algo dentro de uma parede (${cell}). Apague ou mova.`,
      shared: (cell) => `Há duas coisas na mesma casa (${cell}). Mova uma.`,
      noWall: 'A porta não está encostada numa parede. Leve-a até uma, ou construa uma ao lado.',
      itemGone: 'A solução salva usa um item que foi retirado.',
      misplaced: (cell) => `A solução salva coloca um item onde ele não pode ficar (${cell}).`,
      fails: (how) => `A solução salva não funciona mais. ${how}`,
      outOfReach: (perfect, placed) =>
        `O limite para três estrelas é ${perfect}, mas a solução salva coloca ${placed}.`,
      idle: (kind) => `Há um item que pode ser colocado, mas não faz nada: ${kind}.`,
      tooEasy: 'O gato sai sem ajuda. Ponha uma armadilha ou um rádio no caminho.',
      loose: (perfect, fewest) => `O limite para três estrelas é ${perfect}, mas dá com ${fewest}.`,
      unproven: (atLeast) =>
        `São opções demais para testar todas. Precisa de pelo menos ${atLeast}, então pode haver uma solução mais curta.`,
    },
    tighten: 'Ajustar',
    mendFirst: 'Conserte antes as casas marcadas.',
    unfinished: 'Salvo sem uma solução que funcione, então ainda não passa na conferência.',
    link: {
      ways: 'Compartilhe um quarto por link ou arquivo.',
      share: 'Enviar',
      send: 'Enviar link',
      invitation: (name) => `Você consegue tirar o gato ${name ? `de “${name}”` : 'deste quarto'}?`,
      solveFirst: 'Um quarto ganha seu link quando se sabe que tem solução.',
      tooWordy: 'Os nomes e rótulos deste quarto não cabem num link. Encurte-os ou compartilhe por arquivo.',
      friendsRoom: 'Quarto recebido',
      notARoom: 'Este link não contém um quarto. Links de quarto vêm de Enviar, neste editor, e têm /room#.',
      refusals: {
        damaged:
          'O link deste quarto está incompleto. Talvez tenha sido cortado: peça para mandarem de novo.',
        'too-long': 'Este link é mais longo que o de qualquer quarto, então não foi criado pelo jogo.',
        newer: 'Este link é de uma versão mais nova do jogo. Recarregue com conexão para abrir.',
        invalid: 'O quarto deste link quebra as regras de Salve o Gato e não pode abrir.',
      },
    },
    problem: describeProblem,
  },
} satisfies typeof en;
