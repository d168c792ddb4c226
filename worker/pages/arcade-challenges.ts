import { catChallenges } from '../../engine/cat/challenge.ts';
import { chunkeyChallenges } from '../../engine/chunkey/challenge.ts';
import { present } from '../../engine/core/result.ts';
import { dodgeChallenges } from '../../engine/dodge/challenge.ts';
import { prismChallenges } from '../../engine/prism/challenge.ts';
import { type ChallengeRules, challengePath, readChallenge } from '../../engine/site/challenge.ts';
import { type Language, localeOf } from '../../engine/site/languages.ts';
import type { LevelChallenge } from '../../engine/site/level-challenge.ts';
import { CAT_ROOMS, PRISM_LEVELS } from '../boards/shipped.ts';
import { ARCADE_GAMES, type ArcadeCard, type ArcadeGame } from '../cards/card.ts';
import { formatClock, WORDS } from '../words/words.ts';
import type { Preview } from './preview.ts';

/** What a challenge says, on its card and in words. */
interface Told extends Pick<ArcadeCard, 'heading' | 'body' | 'field'> {
  /** Short enough for a title. */
  readonly brief: string;
  readonly record: string;
}

type Teller = (path: string, language: Language) => (Told & { readonly path: string }) | undefined;

function teller<Challenge>(
  rules: ChallengeRules<Challenge>,
  tell: (challenge: Challenge, language: Language) => Told,
): Teller {
  return (path, language) => {
    const read = readChallenge(rules, path);
    return read.ok ? { ...tell(read.value, language), path: challengePath(rules, read.value) } : undefined;
  };
}

function tellClear(
  { stars, isHinted }: LevelChallenge,
  heading: string,
  moves: string,
  language: Language,
): Told {
  const { withHint, cleared } = WORDS[language].arcade;
  const note = isHinted ? `${moves}, ${withHint}` : moves;
  return { heading, body: { stars, note }, brief: '★'.repeat(stars), record: cleared(stars, note) };
}

const TELLERS: Readonly<Record<ArcadeGame, Teller>> = {
  prism: teller(
    prismChallenges((number) => present(PRISM_LEVELS[number - 1])),
    (clear, language) => {
      const { level, arcade } = WORDS[language];
      return tellClear(clear, level(clear.level), arcade.prism.taps(clear.moves), language);
    },
  ),
  cat: teller(catChallenges(CAT_ROOMS), (clear, language) => {
    const { room, items } = WORDS[language].arcade.cat;
    return tellClear(clear, room(clear.level), items(clear.moves), language);
  }),
  dodge: teller(dodgeChallenges, ({ course, score, seconds }, language) => {
    const words = WORDS[language].arcade.dodge;
    const number = score.toLocaleString(localeOf(language));
    const [brief, note] = [words.points(number), words.lasted(formatClock(seconds))];
    return {
      heading: words.course(course),
      body: { title: number, note },
      brief,
      record: `${brief}. ${note}.`,
    };
  }),
  chunkey: teller(chunkeyChallenges, ({ opponent, field, scores }, language) => {
    const { against, opponents, fields, won, lost } = WORDS[language].arcade.chunkey;
    const [brief, note] = [scores.join(' : '), `${scores[0] > scores[1] ? won : lost} · ${fields[field]}`];
    return {
      heading: against(opponents[opponent]),
      body: { title: brief, note },
      field,
      brief,
      record: `${brief} · ${note}.`,
    };
  }),
};

/** The card and the preview of a link under `/vs/`, or nothing if the game would refuse it. */
export function openArcadeChallenge(
  path: string,
  language: Language,
  origin: string,
): { readonly card: ArcadeCard; readonly preview: Preview } | undefined {
  const game = ARCADE_GAMES.find((name) => name === path.split('/')[2]?.toLowerCase());
  const told = game && TELLERS[game](path, language);
  if (!game || !told) return undefined;
  const { brief, record, path: link, ...shown } = told;
  const { dare, arcade } = WORDS[language];
  const { title, pitch, picture } = arcade[game];
  return {
    card: { ...shown, game, language, call: dare },
    preview: {
      title: [title, shown.heading, brief].join(' · '),
      description: `${record} ${dare} ${pitch}`,
      url: `${origin}${link}?lang=${language}`,
      image: `${origin}${link}/card.png?lang=${language}`,
      alt: `${picture} ${shown.heading}: ${record}`,
      language,
    },
  };
}
