import { quote } from '../../../engine/level-files/finding.ts';
import { LIMITS } from '../../../engine/park/level.ts';
import type { ParkProblem } from '../../../engine/park/level-findings.ts';
import { COLORS, MAX_GROUP_SIZE } from '../../../engine/park/pieces.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import type en from '../en/park-editor.ts';
import editor from './editor.ts';
import { anyOf, count, plural, seats, The, the } from './grammar.ts';

const OBSTACLES: Readonly<Record<string, string>> = { fountain: 'uma fonte', flowerbed: 'um canteiro' };

const pieceName = (piece: string): string => OBSTACLES[piece] ?? `o brinquedo ${piece}`;

const REFUSALS: Readonly<Record<Refusal['code'], string>> = {
  'bad-notation': 'está mal escrita',
  'already-cleared': 'o parque já foi concluído',
  'no-free-bay': 'não há vaga livre',
  'bay-already-opened': 'a vaga extra já está aberta',
  'not-in-depot': 'esse brinquedo não está no pátio',
  'not-parked': 'esse brinquedo não está numa vaga',
  'not-on-rail': 'esse brinquedo não está num trilho',
  'leaves-depot': 'ele sairia do pátio',
  'same-color': 'ele já é dessa cor',
  locked: 'ele ainda está com cadeado',
  blocked: 'o caminho está bloqueado',
};

function describeProblem(problem: ParkProblem): string {
  switch (problem.code) {
    case 'bad-ride-id':
      return `deve ser uma letra de a até z, não ${problem.found}`;
    case 'repeated-ride-id':
      return `um brinquedo anterior já tem o id ${problem.ride}`;
    case 'too-many-rails':
      return `pode haver até ${problem.max} brinquedos em trilhos, não ${problem.found}`;
    case 'locked-rail':
      return `o brinquedo ${problem.ride} está num trilho, então não pode ter cadeado`;
    case 'bad-group':
      return `o grupo ${problem.number} é ${problem.found}, mas um grupo é uma letra (${anyOf(COLORS)}) escrita de 1 a ${MAX_GROUP_SIZE} vezes`;
    case 'too-many-moves':
      return `pode ter até ${problem.max} jogadas, não ${problem.found}`;
    case 'outside-depot':
      return `${pieceName(problem.piece)} não cabe no pátio de ${problem.cols} × ${problem.rows}`;
    case 'overlap':
      return `${pieceName(problem.piece)} está sobre ${pieceName(problem.other)}`;
    case 'seats-differ':
      return `a cor ${problem.color} tem ${seats(problem.seats)} para ${count(problem.guests, 'visitante')}`;
    case 'solution-refused': {
      const { number, word, refusal } = problem.failure;
      return `a jogada ${number} (${quote(word)}) não vale: ${REFUSALS[refusal.code]}`;
    }
    case 'solution-boosted':
      return `a jogada ${problem.number} (${quote(problem.word)}) é um reforço, e uma solução não pode usá-los`;
    case 'solution-unfinished':
      return `não conclui o parque: deixa ${count(problem.guestsLeft, 'visitante')} esperando`;
    case 'peak-differs':
      return `usa ${count(problem.peak, 'vaga')} por vez, mas minBays é ${problem.minBays}`;
    case 'unsolvable':
      return `o parque não tem solução com ${count(problem.bays, 'vaga')}`;
    case 'out-of-budget':
      return 'são opções demais, então o mínimo de vagas não foi provado';
    case 'not-fewest-bays':
      return `é ${problem.minBays}, mas dá para concluir o parque com ${problem.fewest}: "${problem.moves}"`;
    case 'bad-target':
      return `deve ser ${anyOf(problem.allowed)} com este minBays e estas vagas, não ${problem.found}`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  parkEditor: {
    panels: { rides: 'Peças', queue: 'Fila', park: 'Parque', check: 'Checar' },
    menu: 'Menu',
    play: 'Jogar',
    mendFirst: 'Conserte isto, e seu parque pode abrir.',
    proveFirst: 'Só dá para enviar um parque com solução comprovada.',
    generator: 'Gerador',
    startAfresh: 'Novo parque',
    unnamed: 'Sem nome',
    help: 'Como construir',
    rooms: 'Quartos de gato',
    toys: 'Peças',
    colors: 'Cores',
    hint: 'Toque em casas vazias para pôr peças.\nToque numa para mudar, ou arraste.',
    chosenPiece: 'Peça escolhida',
    turn: 'Girar',
    rail: 'Trilho',
    mystery: 'Surpresa',
    lock: 'Cadeado',
    remove: 'Tirar',
    empty: 'vazia',
    lockedFor: (departures) => `com cadeado por ${count(departures, 'saída')}`,
    chosen: (piece) => `Você escolheu: ${piece}`,
    placed: (piece) => `Você colocou: ${piece}`,
    removed: (piece) => `Você tirou: ${piece}`,
    noRoom: (width, length) => `Não cabe aqui: precisa de ${width} × ${length} casas vazias.`,
    refusals: {
      'too-many-rides': `Num pátio cabem até ${LIMITS.rides} brinquedos.`,
      'too-many-rails': `Pode haver até ${LIMITS.rails} brinquedos em trilhos.`,
    },
    queueMode: 'Como a fila é formada',
    queueModes: { automatic: 'Automática', byHand: 'À mão' },
    shuffle: 'Embaralhar a fila',
    nobodyYet: 'Ninguém na fila ainda.',
    addGuest: (color, spare) => {
      const guests = Math.abs(spare);
      const verb = spare > 0 ? plural(guests, 'falta', 'faltam') : plural(guests, 'sobra', 'sobram');
      return `Adicionar visitante: ${color}${spare === 0 ? '' : `, ${verb} ${guests}`}`;
    },
    chosenGroup: 'Grupo escolhido',
    earlier: 'Antes',
    later: 'Depois',
    groupSize: 'Grupo',
    scenery: 'Cenário',
    name: 'Nome do parque',
    problem: describeProblem,
    helpDialog: {
      title: 'Como construir',
      done: 'Entendi',
      touch: [
        ['Toque', 'numa casa vazia para pôr uma peça, num brinquedo para escolher, e de novo para girar.'],
        ['Deslize', 'o dedo por casas vazias para desenhar um brinquedo nessa direção.'],
        ['Arraste', 'uma peça para mover, ou para fora do pátio para tirar.'],
      ],
      saved: 'A fila se forma sozinha conforme seus brinquedos. Tudo é salvo na hora.',
      keys: [
        ['Enter', 'Pôr, girar'],
        ['Shift + ←', 'Mover'],
        ['Q E', 'Peça'],
        ['1–8', 'Cor'],
        ['R', 'Girar'],
        ['S', 'Trilho'],
        ['M', 'Surpresa'],
        ['K L', 'Cadeado'],
        ['G', 'Grupo'],
        ['Del', 'Tirar'],
        ['Z Y', 'Desfazer, refazer'],
        ['P', 'Jogar'],
      ],
    },
    link: {
      share: 'Enviar',
      invitation: (name) =>
        `Você consegue resolver ${name ? `“${name}”` : 'este parque'}? Foi feito na oficina.`,
      trial: 'Teste',
      friendsPark: 'Parque recebido',
      edit: 'Voltar à obra',
      notReady: 'Ainda em obras',
      notReadyBody: 'Seu parque precisa de um conserto antes de abrir.',
      notALevel: 'Este link não contém uma fase. Links de fase vêm de Enviar, na oficina, e têm /p#.',
      refusals: {
        damaged: 'O link desta fase está incompleto. Talvez tenha sido cortado: peça para mandarem de novo.',
        'too-long': 'Este link é mais longo que o de qualquer fase, então não foi criado pelo jogo.',
        newer: 'Este link é de uma versão mais nova do jogo. Recarregue com conexão para abrir.',
        invalid: 'A fase deste link quebra as regras do parque e não pode abrir.',
      },
    },
    notes: {
      noRides: 'Toque numa casa para pôr um brinquedo, ou gere um parque.',
      jammed: {
        obstacle: (ride) => `${The(ride)} nunca vai sair: há um obstáculo no caminho.`,
        lock: (ride) => `${The(ride)} nunca abre: poucos brinquedos saem antes.`,
        ring: (ride) => `${The(ride)} não sai: os brinquedos bloqueiam uns aos outros.`,
      },
      mysteryShown: (ride) => `${The(ride)} não é surpresa: o caminho está livre desde o início.`,
      overlap: (piece, other) => `${The(piece)} está sobre ${the(other)}.`,
      outside: (piece) => `${The(piece)} não cabe no pátio.`,
      seats: (color, places, guests) => `${color}: há ${seats(places)} para ${count(guests, 'visitante')}.`,
      unsolvable: (bays) => `Esta fila não tem solução com ${count(bays, 'vaga')}.`,
      outOfBudget:
        'São opções demais para saber o mínimo de vagas. Tente deixar menos brinquedos com caminho livre.',
      failed: 'Não deu para começar a conferir. Veja a conexão e recarregue.',
      generate: 'Gerar',
      fix: 'Ajustar',
      deal: 'Outra fila',
      show: 'Ver',
      labels: { solvable: 'Solução', bays: 'Mín. vagas', slides: 'Deslizar', bot: 'Robô vence' },
      solvable: { yes: 'Sim', no: 'Não', unknown: 'Incerto' },
      slides: {
        'no-rails': 'Sem trilhos',
        nothing: 'Opcional',
        'a-bay': 'Útil',
        'the-park': 'Essencial',
        unknown: 'Incerto',
      },
      proven: (minBays, target) =>
        `Comprovado! Dá para concluir com ${count(minBays, 'vaga')}, e vale três estrelas com até ${target}.`,
      slidesTold: {
        'no-rails': 'Não há brinquedo em trilho.',
        nothing: 'Deslizar não faz diferença: dá na mesma sem isso.',
        'a-bay': 'Deslizar faz diferença: sem isso, são mais vagas.',
        'the-park': 'Deslizar faz diferença: sem isso, não há solução.',
        unknown: 'Não se sabe se deslizar faz diferença.',
      },
      botTold: (clears, plays) =>
        `Um robô que nunca planeja concluiu ${clears} de ${count(plays, 'partida')}.`,
    },
    recipe: {
      title: 'Gerador',
      panels: { recipe: 'Receita', gates: 'Filtros' },
      presets: 'Partir da receita de uma área',
      take: 'Editar',
      again: 'Outra leva',
      previous: 'Fase anterior',
      next: 'Próxima fase',
      position: (number, of) => `${number} de ${of}`,
      passed: (passed, tried) =>
        `${passed} de ${count(tried, 'candidata')} ${plural(passed, 'passou', 'passaram')}`,
      rejectedBy: 'O resto foi descartado por:',
      nonePassed: (gate) => `Nenhuma candidata passou. O motivo mais comum: ${gate}.`,
      groups: { depot: 'Parque', mix: 'Brinquedos', twists: 'Extras', queue: 'Fila', gates: 'Critérios' },
      settings: {
        cols: 'Largura',
        rows: 'Altura',
        bays: 'Vagas',
        plaza: 'Praça',
        maxRides: 'Máx. brinquedos',
        maxGuests: 'Máx. visitantes',
        colors: 'Cores',
        palette: 'Cores possíveis',
        teacup: 'Xícaras',
        viking: 'Barcos vikings',
        coaster: 'Montanhas-russas',
        carousel: 'Carrosséis',
        ferris: 'Rodas-gigantes',
        placements: 'Emaranhado',
        rails: 'Trilhos',
        obstacleOnRail: 'Obstáculos no trilho',
        mysteries: 'Surpresas',
        locks: 'Cadeados',
        fountains: 'Fontes',
        flowerbeds: 'Canteiros',
        open: 'Brinquedos por vez',
        streakPercent: 'Cores seguidas',
        groupPercent: 'Grupos',
        minCoverPercent: 'Ocupação mín.',
        maxGaps: 'Máx. vãos',
        maxFree: 'Máx. livres',
      },
      gates: {
        sparse: 'Muito vazia',
        'one-way': 'Muitos para um lado',
        'no-rail': 'Nenhum trilho atrapalha',
        gaps: 'Vãos demais',
        'too-free': 'Livres demais',
        'no-lock': 'Sem lugar para cadeado',
        'no-mystery': 'Sem surpresa oculta',
        'no-group': 'Sem grupos',
        unsolvable: 'Sem solução',
        'out-of-budget': 'Difícil de provar',
      },
    },
  },
} satisfies typeof en;
