/**
 * The library finds rude runs of letters, however they are disguised. But nearly every short one is also part of
 * somebody's name (Siriporn, Nishit, Wankhede), and no list of those could be complete. So a short run counts only
 * where it stands as a word. That leans towards letting a name through: refusing someone's own name is worse, and an
 * operator can bar.
 */
import { englishDataset, englishRecommendedTransformers, type MatchPayload, RegExpMatcher } from 'obscenity';
import { asLibraryReads, plainLetters, spellingsOf } from './reading.ts';
import { listOf } from './word-lists.ts';

/** These count even inside a longer word, when they are spelt in full. */
const UNMISTAKABLE = new Set(
  listOf(`africoon bastard bestiality bitch blowjob bollocks buttplug chingchong cunt deepthroat dildo doggystyle
    ejaculate fellatio fuck gangbang handjob hentai incest masturbate nigger orgasm penis pussy retard vagina`),
);
/** A match this long is not one of the library's contractions, such as the "ngga" in Rangga. */
const FULLY_SPELT_LETTERS = 5;

/** Names that hold an unmistakable word, or that look like a short one with an ending. */
const ORDINARY_PARTS =
  listOf(`peniston dildor fackl facke fockl focke fecke angger engger ongger retardant cummings
  dicky dicker fager`);
/** Kike is short for Enrique, and negro is a colour. Their hateful phrases are with the hate terms. */
const ORDINARY_WORDS = listOf('fu abo abbos bich bích tít anuš kike negro');

/** Words that an obscenity is written together with, as in "bigdick" or "pornstar". */
const COMPANIONS =
  listOf(`addict anal ass baby bag ball bat bead big bitch black boob boy brain breath bucket bull butt
  cheese child clown cock cum daddy demon dick dip dog dumb dump eat face fag fan fat free fuck gang gay girl god hard hat
  head holy hole horny horse hot hub huge hunter jack kid kill king lick like little lord love master monster mother
  munch off pants pic piss porn post pussy queen rider sex shit shot show slave slut small stain star storm suck super
  teen tiny tit video wad weed wet whore wipe you`).join('|');
// These three read a name's `outline`.
const BEGINS_WORD = new RegExp(`(?:(?:^|[^a-zé])(?:x{0,16}|my|ur|mr)|(?:${COMPANIONS})(?:my|[res]|er)?)$`);
const ENDS_WORD = new RegExp(
  `^(?:(?:e?[sz]|d|ies?|[gmt]?(?:y|ed|ers?|ing)|x*|me|u)(?![a-zé])|s?(?:${COMPANIONS}))`,
);
/** Longer forms of short words, which no ending above makes. */
const LONGER_FORMS =
  /^(?:f[a4@]gg?[o0i1][t7]|p[o0]rn[o0](?:graph|s?(?![a-zé]))|titties|cocksuck|shite(?![a-zé])|fu?kin(?![a-zé]))/;

/** Digits that end a word are a number, as in "Mina 455", and not letters in disguise. */
const NUMBER = /(?<!\d)\d{2,}(?![a-z\d])/gi;
const SEPARATOR = /[\s._-]/;

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const withoutRepeats = (text: string): string =>
  [...text].filter((letter, at, all) => letter !== all[at - 1]).join('');
/** Each of the library's terms, with the runs of letters that it cannot match without. */
const TERMS = blacklistedTerms.map((term) => ({
  term,
  needs: term.pattern.nodes.flatMap((node) =>
    'chars' in node ? withoutRepeats(String.fromCodePoint(...node.chars)) : [],
  ),
}));

export function hasEnglishObscenity(name: string): boolean {
  const text = plainLetters(name).replace(NUMBER, ' ');
  // The library finds some words only at a gap, which a capital stands for in "BigAss".
  return (
    spellingsOf(text).some((each) => matchesIn(each).some((match) => isObscene(each, match))) ||
    hasPartedObscenity(text)
  );
}

/** The library compiles a pattern for each term that it is given, so it gets only the few that could match. */
function matchesIn(text: string): MatchPayload[] {
  const letters = withoutRepeats(asLibraryReads(text));
  const possible = TERMS.filter(({ needs }) => needs.every((run) => letters.includes(run)));
  return new RegExpMatcher({
    blacklistedTerms: possible.map(({ term }) => term),
    whitelistedTerms: [...whitelistedTerms, ...ORDINARY_PARTS],
    ...englishRecommendedTransformers,
  }).getAllMatches(text);
}

/** In lower case, with é for every letter beyond A to Z. A pattern that names all letters is slow to compile. */
function outline(text: string): string {
  return text.replace(/\p{L}/gu, (letter) => (letter <= 'z' ? letter.toLowerCase() : 'é'));
}

function isObscene(text: string, match: MatchPayload): boolean {
  const found = text.slice(match.startIndex, match.endIndex + 1);
  if (isUnmistakable(match) || LONGER_FORMS.test(outline(text.slice(match.startIndex)))) return true;
  // The library reads letters of other scripts as the Latin ones that they resemble, which turns Гліб into a slur.
  const isOtherScript = outline(found).includes('é') && !/\p{sc=Latin}/u.test(found);
  return (
    !isOtherScript &&
    !ORDINARY_WORDS.includes(found.toLowerCase()) &&
    standsAsWord(text, match.startIndex, match.endIndex + 1)
  );
}

/** An unmistakable word with a gap in it, as in "fu ck". */
function hasPartedObscenity(text: string): boolean {
  const kept = Array.from({ length: text.length }, (_, at) => at).filter(
    (at) => !SEPARATOR.test(text.charAt(at)),
  );
  if (kept.length === text.length) return false;
  return matchesIn(kept.map((at) => text.charAt(at)).join(''))
    .filter(isUnmistakable)
    .some(({ startIndex, endIndex }) => standsAsWord(text, kept[startIndex] ?? 0, (kept[endIndex] ?? 0) + 1));
}

function isUnmistakable(match: MatchPayload): boolean {
  const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
  const length = match.endIndex + 1 - match.startIndex;
  return UNMISTAKABLE.has(word) && length >= Math.min(word.length, FULLY_SPELT_LETTERS);
}

function standsAsWord(text: string, start: number, end: number): boolean {
  return (
    (isSeam(text, start) || BEGINS_WORD.test(outline(text.slice(0, start)))) &&
    (isSeam(text, end) || ENDS_WORD.test(outline(text.slice(end))))
  );
}

/** Where a word of another script meets a Latin one with no gap. */
function isSeam(text: string, at: number): boolean {
  const pair = text.slice(Math.max(0, at - 1), at + 1);
  return outline(pair).includes('é') && /^(?:\p{Lo}\p{sc=Latin}|\p{sc=Latin}\p{Lo})$/u.test(pair);
}
