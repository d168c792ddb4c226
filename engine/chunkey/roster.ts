// The names by which saves and links know the opponents, fields and gear. Add to a list's end, and never rename.

/** The opponents of the plain match, who differ only in skill. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;
/** The opponents of the gauntlet, each known by a way of playing. */
export const RIVALS = ['catcher', 'patient', 'long', 'reader', 'daring'] as const;
export const OPPONENTS = [...LEVELS, ...RIVALS] as const;

/** The first of each of these lists is the plain match's. */
export const FIELDS = ['plaza', 'clay', 'mud', 'sand', 'slope', 'wind'] as const;
export const STONES = ['granite', 'sandstone', 'quartz'] as const;
export const SPEARS = ['ash', 'cane', 'hickory'] as const;

export type Level = (typeof LEVELS)[number];
export type Rival = (typeof RIVALS)[number];
export type Opponent = (typeof OPPONENTS)[number];
export type Field = (typeof FIELDS)[number];
export type StoneKind = (typeof STONES)[number];
export type SpearKind = (typeof SPEARS)[number];
