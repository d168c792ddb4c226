import { boardName, formatClock, LANGUAGES, type Language, WORDS } from '../pages/words.ts';
import type { RecordCard, StaticCard } from './card.ts';
import {
  BLUE,
  bayMeter,
  GREEN,
  inkText,
  logo,
  outlinedText,
  PAPER,
  plate,
  star,
  stopwatch,
} from './lettering.ts';
import type { Box } from './svg.ts';

/** The parts of the card that hold its words. They are sized to be read in a chat bubble, at a fifth of the width. */
export const FRAME_AREA: Box = { x: 590, y: 0, width: 610, height: 510 };
export const PANEL_AREA: Box = { x: 652, y: 120, width: 480, height: 300 };

const MIDDLE = 892;
const HEADING_Y = 152;

/** Every character that a card can show. The font is cut down to these. */
export const CARD_CHARACTERS = [
  ...new Set([
    ...'0123456789:- ',
    ...LANGUAGES.flatMap((language) => {
      const { game, level, dailyPark, bays, dare, play } = WORDS[language];
      return [...[game, level(1), dailyPark, bays, dare, play].join('')];
    }),
  ]),
].join('');

/** What all cards in a language share, which is most of the work. A static card has no language. */
export function frameSvg(language: Language | undefined): string {
  const { game, dare, play } = WORDS[language ?? 'ko'];
  return [
    logo(game, MIDDLE, 62, language === 'en' ? 88 : 74),
    plate(centred(294, 480, 284), 40, PAPER, 10),
    plate(centred(HEADING_Y, 330, 64), 28, BLUE, 8),
    plate(centred(450, 330, 54), 22, GREEN, 8),
    outlinedText(language ? dare : play, MIDDLE, 450, 36),
    language ? stopwatch(712, 368) : outlinedText(WORDS.en.game, MIDDLE, HEADING_Y, 46),
  ].join('');
}

export function recordSvg({ level, challenge, language }: RecordCard): string {
  const clock = formatClock(challenge.seconds);
  return [
    outlinedText(boardName(challenge.board, language), MIDDLE, HEADING_Y, 46),
    stars(252, challenge.stars),
    inkText(clock, 850, 365, Math.min(92, 380 / clock.length)),
    inkText(`${WORDS[language].bays} ${challenge.peak}`, 1034, 340, 30),
    bayMeter(1034, 381, level.bays, challenge.peak, level.target),
  ].join('');
}

export function nameSvg({ name }: StaticCard): string {
  const { ko, en } = WORDS;
  const [korean, english] =
    name === 'daily' ? [ko.dailyPark, en.dailyPark] : [ko.level(name), en.level(name)];
  return inkText(korean, MIDDLE, 272, name === 'daily' ? 92 : 108) + inkText(english, MIDDLE, 366, 52);
}

function stars(y: number, earned: number): string {
  return [-1, 1, 0]
    .map((side) =>
      star(MIDDLE + side * 120, y + Math.abs(side) * 6, side ? 41 : 47, side * 12, side + 1 < earned),
    )
    .join('');
}

function centred(y: number, width: number, height: number): Box {
  return { x: MIDDLE - width / 2, y: y - height / 2, width, height };
}
