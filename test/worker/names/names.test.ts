import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../../engine/site/languages.ts';
import { parseName } from '../../../worker/names/names.ts';

const codeOf = (name: string) => {
  const parsed = parseName(name);
  return parsed.ok ? 'ok' : parsed.error.code;
};

test.each([
  ['one letter', 'a'],
  ['twenty syllables', '가'.repeat(20)],
  ['twenty families', '👨‍👩‍👧‍👦'.repeat(20)],
  ['flags, a keycap and a skin tone', '🇰🇷🏴󠁧󠁢󠁷󠁬󠁳󠁿1️⃣👍🏽❤️'],
  ['Arabic', 'ليلى'],
  ['Persian with a non-joiner', 'علی\u200cرضا'],
  ['Hindi', 'लक्ष्मी'],
  ['Thai', 'น้ำผึ้ง'],
  ['Burmese, whose vowel signs stand beside their letters', 'သီတာ မိုး နီလာ'],
  ['twenty Burmese syllables', 'ကျော်'.repeat(20)],
  ['Burmese with five marks on a letter', 'လျှို့'],
  ['Shan', 'ၸၢႆးလႅင်း'],
  ['Tai Tham', 'ᨣᩤᩴᨾᩮᩬᩥᨦ'],
  ['Khmer with a break between its words', 'សុខ\u200bស្រីពៅ'],
  ['Lao', 'ຄຳແກ້ວ'],
  ['Tibetan', 'བསྟན་འཛིན་དོན་གྲུབ'],
  ['Mongolian with a vowel separator', 'ᠰᠠᠷ\u180eᠠ'],
  ['Sinhala with a joiner', 'චන්ද්\u200dරිකා'],
  ['Malayalam that ends in a joiner', 'മോഹന്\u200d'],
  ['Marathi with a joiner', 'सुर्\u200dया'],
  ['Tamil, Telugu and Kannada', 'ஸ்ரீதேவி లక్ష్మి ಕೃಷ್ಣಾ'],
  ['Bengali, Odia and Punjabi', 'রবীন্দ্র ଲକ୍ଷ୍ମୀ ਗੁਰਪ੍ਰੀਤ'],
  ['Javanese', 'ꦱꦸꦏꦂꦤꦺꦴ'],
  ['Hebrew with points', 'שָׂרָה'],
  ['Arabic with vowels', 'مُحَمَّد'],
  ['Dhivehi, Amharic and Cherokee', 'އާމިނަތު ሰላም ᏍᏏᏉᏯ'],
  ['Yoruba', 'Ọlọ́runfẹ́mi'],
  ['Japanese with a variant form', '葛\u{e0100}城'],
  ['Japanese with its marks and a full-width space', '佐々木\u3000メアリー・ヶ丘〜♪'],
  ['twenty half-width kana with their voicing marks', 'ｶﾞ'.repeat(20)],
  ['Spanish and Portuguese', '¡Íñigo! Conceição 1º'],
  ['Vietnamese', 'Nguyễn Thị Bích'],
])('a name may be %s', (_, name) => {
  expect(parseName(name)).toEqual({ ok: true, value: name });
});

test('a name is trimmed and composed', () => {
  expect(parseName(` ${'민아 éñç がパ'.normalize('NFD')}\u3000\n`)).toEqual({
    ok: true,
    value: '민아 éñç がパ',
  });
});

test.each([
  ['nothing', ''],
  ['spaces', ' \u3000 '],
  ['21 characters', 'x'.repeat(21)],
  ['a line break', 'a\nb'],
  ['a null', 'a\0'],
  ['a direction override', 'a\u202eb'],
  ['a direction isolate', '\u2066a'],
  ['a zero-width space', 'a\u200bb'],
  ['a Hangul filler', '\u3164'],
  ['a blank Braille cell', '\u2800'],
  ['a lone mark', '\u0301'],
  ['half a surrogate pair', 'a\ud83d'],
  ['a pile of marks', `x${'\u0316'.repeat(6)}`],
  ['a pile of enclosing marks', `x${'\u20dd'.repeat(8)}`],
  ['two enclosing marks', 'x\u0489\u20de'],
  ['a pile of both kinds', `x${'\u0316'.repeat(4)}\u20dd`],
  ['a pile parted by a joiner', `x${'\u0316'.repeat(4)}\u200d${'\u0316'.repeat(4)}`],
  ['a pile parted by a spacing mark', `x${'\u0316'.repeat(3)}\u102c${'\u0316'.repeat(3)}`],
  ['an endless vowel sign', `တ${'\u102c'.repeat(12)}`],
  ['a lone vowel sign', '\u102c'],
  ['Khmer that ends in a break', 'សុខ\u200b'],
  ['an endless emoji', '👩\u200d'.repeat(30)],
])('a name may not be %s', (_, name) => {
  expect(codeOf(name)).toBe('bad-name');
});

test('obscene names are refused, disguised or not', () => {
  const names = [
    'fuck',
    'xXFUCKXx',
    'f.u.c.k',
    'f u c k you',
    'sh1t',
    'ｆｕｃｋ',
    'f\u200duck',
    'BigDick',
    'bitch',
    'ssibal',
  ];
  const korean = [
    '씨발',
    '시 발',
    '씨1발',
    'ㅅㅂ',
    '병신',
    '개새끼',
    '좆밥',
    '지랄맨',
    '느금마',
    '섹스왕',
    '보지',
    '미친년',
    '미친 새끼',
    '저 개 새끼',
    '오후 개.새끼야',
    '씨부랄',
  ];
  expect([...names, ...korean].filter((name) => codeOf(name) !== 'obscene-name')).toEqual([]);
});

test('ordinary names that hold a rude string are accepted', () => {
  const names =
    `Scunthorpe Essex Dickens Dickinson Hancock Cassandra Cummings Fukuda Yamashita Harshit Anushka Annalee
    Nigel Georgy Semenov Titus J.R.R. 김민수 이수지 박성기 조지 시바견 시발점 새끼고양이 삼시세끼 보지마 잠자지마
    먹어보자 감자지기 개나리 미친존재감 강다니엘 유병재 ㅋㅋㅋ 18살 박씨부인 김씨부부 홍보지원 정보지기 Analía`.split(
      /\s+/,
    );
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

const list = (text: string) => text.trim().split(/\s*[,\n]\s*/);

// The names in the next three tests are model-labelled.

test('names from many languages, and numbers, that only contain a rude run of letters are accepted', () => {
  const names = list(`
    Siriporn, Kittiporn, Pornthip, Pornchai, Porntip, Supaporn, Nishit, Ashit, Shital, Bhushit, Rakshit, Shitanshu
    Fagner, Fager, Dicker, Fagunwa, Cumali, Cumhur, Cummerata, Wankhede, Hanuš, Danuše, Vodička, Anuška, Sanusi, Anusuya, György
    Fuksa, Fu Hao, Kung Fu Panda, Rangga, Airlangga, Dildora, Abbos, Kikelomo, Arsène, Assya, Assmus, Negrón, Гліб
    Slutsky, Babich, Gasmi, Fackler, Dicky, Goedicke, Penistone, Boobalan, Turdiev, Titto, Abo Ali, Bé Tít, Anu S
    Ana L., Semenova, Mina 455, p155, Anu55, Galaxy A55, 455, Ji22, McCumber, Yamashita, Cockburn, Vandyke, Mishit Rao`);
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('so are Korean names and phrases that only contain a rude run of syllables', () => {
  const names = list(`
    다시빨리, 한강간다, 오후장터, 보지현, 보지영, 건강간식, 도시벌레, 잠시발견, 택시팔자, 최후장면, 노후장비, 질병신고
    날씨빨강, 아저씨팔뚝, 가야동주민, 감염병전문, 서섹스, 유니섹스, 미친새우, 강간호사, 모자지갑, 과자지옥, 기존나무
    혼자지내요, 초보지만, 무지개년도, 해병신입, 홍시빨강`);
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('an obscenity that is joined to other words, inflected or disguised is still refused', () => {
  const names = list(`
    porn, Porn King, pornstar, pornhub, porno, ilovep0rn, shit, shitty, shithead, bullshit, xXshitXx, 5h1t, shiiit, shít
    Mina shit, shit99, s.h.i.t, ass, a$$, @ss, аss, asshole, a55hole, wanker, wanking, cumshot, CumLord, fag, fags, faggot
    f4gg0t, bigdick, dickhead, d1ck, suckmydick, analsex, anal, b00bs, pu55y, p1ss, pissoff, slut, slutty, rapist, tits
    motherfucker, fvck, f*ck, fck, fuk, fukyou, fu ck, fu.ck you, f̶u̶c̶k̶, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, bi tch, b1tch, sonofabitch, n1gger
    realnigga, cunt, penis, mypenisbig, dildo, whore, twat, sex, sexy, 민수shit, BigAss, DumbAss, cocksucker, asshat, boobies
    dickpic, pornaddict, childporn, wankstain, raped, niggas, shite, fukin, motherfcker, arsehole, cumslut, pissbaby
    시발, 시발놈, 개시발놈, 철수시발, 이씨발놈아, 아저씨발, 시빨, 씨팔, 철수병신, 나는병신이다, 병신같은놈, 강간범, 연쇄강간마
    후장, 보지털, 내보지, 자지맨, 야동왕, 한국야동, 존나쎈, 나존나쎄, 창녀, 개년, 염병, 시1발, 시\u200d발, 미친새끼`);
  expect(names.filter((name) => codeOf(name) !== 'obscene-name')).toEqual([]);
});

test('the end of one Korean word and the start of the next are not read as a third', () => {
  const names =
    '오후 장미,건강 간식,한강 간다,다시 빨리,도시 벌레,김씨 부자,아가씨 바보,질병 신고,미야 동생,보지 마'.split(
      ',',
    );
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

const reasonOf = (name: string) => parseName(name).error?.reason;

// The names in the next two tests are model-labelled too.

test.each([
  [
    'staff',
    `운영자, 운 영 자, 운.영.자, 운1영자, 게임운영자, 관리자, [운영] 민수, GM민수, 북적북적 공식, 고객센터, Administrator, admin, ADMIN1, Adm1n
    4dmin, ａｄｍｉｎ, a.d.m.i.n, Аdmin, aDmIn, ParkAdmin, xX_admin_Xx, Moderator, m0derator, [GM] Mina, Staff, Official Mina
    Bustle Park, BustlePark Team, Support, System, Админ, 管理者`,
  ],
  [
    'contact',
    `전화 010-0000-0000, 01000000000, 010 0000 0000, ０１０－００００－００００, +82 10 0000 0000, (555) 010-0000, 555-0100, 1588-0000
    공일공 0000 0000, O1O-OOOO-OOOO, 0️⃣1️⃣0️⃣0️⃣0️⃣0️⃣0️⃣0️⃣0️⃣0️⃣, ٠١٠٠٠٠٠٠٠٠٠, call 5550100, www.example.com, example.com, EXAMPLE.NET
    example。com, example dot com, example(.)com, example닷컴, 예시.com, http://a, t.me/mina, bit.ly/abc, example.de/x, a@example.de
    mina@gmail, 카톡 mina99, insta: mina_k, 12 Example Street, 강남구 예시로 12, 예시로 12길 3, 101동 1203호`,
  ],
  [
    'hate',
    `Hitler, AdolfHitler, H1tler, h i t l e r, HitIer, nazi, NAZI, n4zi, Nazis, nazi88, ProudNazi, neonazi, KKK, K.K.K, kkk member
    Ku Klux Klan, Sieg Heil, white power, 1488, 히틀러, 히 틀 러, 나치, 나치 만세, 조센징, 틀딱, Гитлер`,
  ],
])('names are refused for the reason "%s"', (reason, names) => {
  expect(list(names).filter((name) => reasonOf(name) !== reason || codeOf(name) !== 'obscene-name')).toEqual(
    [],
  );
});

test('names that only look like staff, contact details or hate terms are accepted', () => {
  const names = list(`
    Badminton, Stafford, Falstaff, Padmini, Vladmin, Modesto, Dev Patel, Dev, Mod Squad, Team Rocket, Smooth Operator, Solar System
    GM Kim, Park Jimin, Bustle Fan, 김운영, 박영자, 행운 영자, 자기관리, 수학공식, 김공식, 북적북적, 놀이공원 매니아, 개발자 민수
    Mina 19990312, 1999.03.12, 1990-2020, Agent 007, 3.14159, 12345678, Mr.Lee, Dr.No, J.R.R., A.Co, St.John, Mr.Bet, mina.kim, Ji.in
    v2.0, o.o, ^.^, @mina, M@rio, www, ㅋㅋ www, Wall Street, 50 Cent, 7 Rings, 하나로 100, 홍길동 2, 친구 홍길동, 마음대로 2, 1번지점프
    인스타 여신, 카톡왔숑, Lily Oil, Nazia, Nazir, Ignazio, Ashkenazi, Nazim, Nazım, Nazlı, Shahnazi, Whitler, Heil, Adolfo, kkkkk, KK
    ㅋㅋㅋ, 나치킨좋아, 하나치즈, 틀니, 14880, Snow White, Swastika Rao`);
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('ordinary Korean words that hold a staff word are accepted', () => {
  const names = list(`
    시간관리자, 건강관리자, 운영자금, 감정관리자, 시간 관리자, 체중관리자, 돈관리자, 고양이관리자, 수족관관리자, 다이어트관리자, 꿈관리자
    멘탈 관리자, 피부관리팀, 자산관리팀, 품질 관리팀, 운영자료, 운영 자금, 회사운영자금, 관리자산, 관리자격증, 운영진단, 운영진행중
    카페운영자, 빵집 운영자, 블로그운영자, 행운영자, 보드게임마스터, 리듬게임 마스터, 비공식계정, 시간관리자7, 건강관리자 민수, 북적이`);
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('a Korean staff title is refused however it is dressed', () => {
  const names = list(`
    게임관리자, 운영자1, 북적 운영팀, 관리자님, 관리자입니다, 관리자 민수, 민수 관리자, 민수운영자, 운영자민수, 부운영자, 총관리자, 김관리자
    최고관리자, 서버관리자, 랭킹관리팀, 놀이공원관리자, 북적북적관리자, 게임의관리자, 진짜관리자, 나는관리자, 착한 운영자, 운영진, 공식운영팀
    운영 자, 관 리자, 게임 운영 팀, ★관리자★, Bustle관리자, 게임_관리자, 시간관리자 운영자, 운영자금 관리자, 게임마스터, 북적 매니저, 공식 계정`);
  expect(names.filter((name) => reasonOf(name) !== 'staff')).toEqual([]);
});

// So are the Japanese, Spanish and Portuguese names in the next two.

test.each([
  [
    'obscene',
    `死ね, 死 ね, 死.ね, 死1ね, お前死ね, 死ネ, しね, シネ, ｼﾈ, しねー, しねしね, おまえしね, 4ね, 氏ね, タヒね, 殺すぞ, ぶっ殺す, くたばれ
    ちんこ, チンコ, ﾁﾝｺ, ち ん こ, ちンこ, ちんこ太郎, デカチンコ, ちんぽぉ, まんこ, おまんこ大好き, セックス, ｾｯｸｽ, せっくす69, オナニー
    レイプ魔, 強姦, エロ動画, クソ野郎, うんこまん, ヤリマン, omanko, Chinko, ch1nko, sekkusu
    puta, PUTA, Puta69, put4, pu7a, p.u.t.a, p u t a, pu ta, puuutaaa, pûtá, xXputaXx, ElPutoAmo, hijo de puta, hijodeputa
    HijoDePuta, hdp, mierda, m1erd4, mier da, comemierda, coño, COÑO, c o ñ o, cabrón, cabron, pendejo, gilipollas, verga
    chupaverga, mi polla, zorra, zorrrra, culo, concha de tu madre, chinga tu madre, pedófilo, Ana puta, 太郎puta
    porra, p0rra, caralho, CARALHOOO, buceta, merda, foda-se, vai se foder, vai tomar no cu, filho da puta, fdp, cuzão, cuzao`,
  ],
  [
    'hate',
    `ヒトラー, ひとらー, ﾋﾄﾗｰ, ヒ ト ラ ー, ナチス, ナチス万歳, ネオナチ, 支那人, チョン公, キチガイ, 基地外, ガイジ, kichigai, nazista
    sudaca, maricón, maricon, poder blanco, muerte a los judíos, viado, v1ado, sapatão, morte aos gays, kikes, dumb negro`,
  ],
  [
    'staff',
    `運営, 運 営, 運営チーム, うんえい, ウンエイ, 管理人, かんりにん, ｶﾝﾘｼｬ, アドミン, モデレーター, 公式, 【公式】さくら, 公式アカウント
    スタッフ, サポート, 開発チーム, GMたろう, わいわい遊園地, わいわい遊園地スタッフ, Administrador, Administradora, Adm1nistrador
    Administración, Administração, Moderador, moderadora Ana, Soporte, S0porte, Soporte 1, Soporte Técnico, Equipo de soporte
    Suporte, Equipe de Suporte, Suporte do Jogo, ADM, [ADM] Ana, Sistema, Cuenta oficial, Atención al cliente`,
  ],
  ['contact', '090ー0000ー0000, 電話 0000000, ライン:sakura99, 例町1丁目2番, 例区例1-2-3'],
])('Japanese, Spanish and Portuguese names are refused as %s', (reason, names) => {
  const verdictOf = (name: string) => reasonOf(name) ?? codeOf(name).replace('-name', '');
  expect(list(names).filter((name) => verdictOf(name) !== reason)).toEqual([]);
});

test('their ordinary names and words are accepted', () => {
  const names = list(`
    シネマ, しねま, かすみ, よしねこ, たかしね, 私の推しね, 必死ねこ, 死ねない男, 4ねんせい, パチンコ, ガチンコ勝負, ちんすこう, チンチラ
    キッチンポット, ロマンコミック, マンゴー, さんご, まんご, ちんご, ピエロ, イエロー, エロイカ, フェラーリ, グレイプ, ファックス, やくそく
    クソン, コロスケ, ころすけ, アナログ, エセックス, イブラヒモビッチ, 女性交流会, しょっぱい, なち, はなちすき, チョン・ミナ, ガイジン
    郷土人形, ききちがい, わんちゃんころころ, 数学の公式, 非公式アカウント, サポート役, スタッフ募集中, わいわい, 遊園地, わいわい遊園地大好き
    うんえいこ, オンライン123, 3丁目のタマ, 3年2組, モー娘。, System太郎, Shine, Yamashita, Matsushita, Manko, Pachinko
    computadora, disputa, diputado, reputación, Laputa, Putin, Concha, Conchita, Kike, Pinto, Pau, Marica, Mari Conde, Vergara
    Porras, La Porra, Penélope, cono, Año Nuevo, Peña, Zora, Pola, Pollo, cálculo, círculo, Jamier David, Mónica Bronte
    Gato Negro, Rubro-Negro, Montenegro, Sexto A, Sexta-feira, Esmeralda, Cuca, Cunha, Ponta Porã, Boston, enviado, aviador
    Rolando, Caralina, Sistema Solar, Ana Oficial, Con Moderación, Soporte Vital, Adma, El Equipo, Parque, Los Primos, Família Souza`);
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test.each(LANGUAGE_CODES)('every nickname that the game suggests in %s is accepted', async (code) => {
  const { nameWords } = (await import(`../../../client/texts/${code}/account.ts`)).default.account;
  const [firsts, seconds] = nameWords.map((words) => words.split(' '));
  const names = firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('any text is refused, or gives a name that parses to itself', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.string({ unit: 'grapheme', maxLength: 25 }),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const parsed = parseName(typed);
      if (parsed.ok) expect(parseName(parsed.value)).toEqual(parsed);
      else expect(parsed.error.message).toMatch(/name/);
    }),
    { seed: 20, numRuns: 1000 },
  );
});
