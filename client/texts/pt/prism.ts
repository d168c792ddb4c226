import type en from '../en/prism.ts';
import { colored, count } from './grammar.ts';

export default {
  prism: {
    chapters: {
      mirrors: 'Sala dos Espelhos',
      splitters: 'Luz Dividida',
      filters: 'Vitrais',
      prisms: 'Fábrica de Arco-Íris',
      mixing: 'Cozinha das Cores',
      walls: 'Labirinto Escuro',
    },
    colors: { R: 'vermelho', G: 'verde', B: 'azul', Y: 'amarelo', M: 'rosa', C: 'ciano', W: 'branco' },
    tooFarAhead: 'Conclua as fases anteriores para abrir esta.',
    chapterLocked: (clears, chapter) =>
      `Conclua ${count(clears, 'fase')} de ${chapter} para abrir este capítulo.`,
    undo: 'Desfazer',
    taps: 'Toques',
    tapCount: (taps) => count(taps, 'toque'),
    byTaps: 'Decidido nos toques',
    goal: 'Toque para girar as peças e acender cada cristal.',
    fewest: 'Mínimo',
    lit: (lit, all) => `Cristais acesos: ${lit} de ${all}`,
    bolted: 'Só giram as peças com aro dourado.',
    cleared: 'Tudo aceso!',
    perfectIn: (taps) => `Resolva em ${count(taps, 'toque')} para um Perfeito.`,
    opened: (chapter) => `Novo: ${chapter}`,
    allCleared: 'Todos os cristais do parque estão brilhando.',
    narration: {
      kinds: {
        source: 'lâmpada',
        mirror: 'espelho',
        splitter: 'divisor',
        prism: 'prisma',
        filter: 'filtro',
        wall: 'parede',
        crystal: 'cristal',
      },
      colored,
      headings: ['cima', 'a direita', 'baixo', 'a esquerda'],
      leans: ['liga o topo à esquerda', 'liga o topo à direita'],
      points: (heading) => `aponta para ${heading}`,
      bolted: 'não gira',
      lit: 'aceso',
      gets: (color) => `recebe um raio ${color}`,
      hint: (piece) => `Dica: gire ${piece}`,
      dark: 'sem luz',
      sends: (color, heading, to) =>
        `envia um raio ${color} para ${heading}, ${to ? `até ${to}` : 'até sair do tabuleiro'}`,
    },
  },

  prismLessons: {
    lessons: {
      mirrors: 'Toque numa peça com aro dourado para girá-la. Leve a cada cristal a luz da cor dele.',
      splitters: 'Um divisor deixa o raio passar e também o reflete.',
      filters: 'Um filtro só deixa passar a própria cor. Um cristal quer essa cor e mais nenhuma.',
      prisms: 'Um prisma separa a luz. Vermelho, verde e azul saem cada um pela sua marca.',
      mixing: 'As luzes se misturam num cristal ou num divisor. Se só se cruzam, não.',
      walls: 'Uma parede absorve a luz. Mande para ela os raios que estragariam um cristal.',
    },
    recipes: 'Receitas de cor',
    perfect: 'Perfeito',
    perfectText:
      'Cada fase tem uma única solução. Chegue a ela com o mínimo de toques e ganhe três estrelas. Desfazer devolve um toque.',
    keys: 'As setas escolhem uma peça, e Enter ou Espaço a gira. Z desfaz e R reinicia.',
  },
} satisfies typeof en;
