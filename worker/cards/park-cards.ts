import type { Challenge, ChallengeBoard } from '../../engine/park/challenge.ts';
import { zoneOfEndless } from '../../engine/park/endless/name.ts';
import type { Board, Puzzle } from '../../engine/park/level.ts';
import { type Zone, zoneOfDay, zoneOfLevel } from '../../engine/park/zones.ts';
import { DEFAULT_LANGUAGE, type Language } from '../../engine/site/languages.ts';
import { boardName, HOME_LANGUAGE, twistName, WORDS } from '../words/words.ts';
import type { ParkCard } from './card.ts';

/** Without a level, the record stands beside the fairground. */
export function challengeCard(challenge: Challenge, level: Puzzle | undefined, language: Language): ParkCard {
  const { board } = challenge;
  return {
    language,
    zone: zoneOf(board),
    board: level,
    ...(typeof board === 'object' && !level && { caption: twistName(board, language) }),
    heading: boardName(board, language),
    body: { record: challenge, limits: level },
    call: WORDS[language].dare,
  };
}

/** The game's own card. It does not know who will see it, so it speaks two languages. */
export function gameCard(board: Board): ParkCard {
  const [first, second] = [WORDS[HOME_LANGUAGE], WORDS[DEFAULT_LANGUAGE]];
  return {
    language: HOME_LANGUAGE,
    zone: zoneOfLevel(1),
    board,
    heading: second.game,
    body: { title: first.dailyPark, note: second.dailyPark },
    call: first.play,
  };
}

function zoneOf(board: ChallengeBoard): Zone {
  if (typeof board === 'object') return zoneOfEndless(board);
  return typeof board === 'number' ? zoneOfLevel(board) : zoneOfDay(board);
}
