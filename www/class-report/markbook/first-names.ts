// Which part of a whole name is the first name. The lists of surnames and their endings are model-written.

/** Whether a name is in a script that puts the family name first. */
export const isEastAsian = (name: string): boolean =>
  /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\s]+$/u.test(name);

/** The commonest Chinese surnames, and any Korean one. */
const SHORT_SURNAME =
  /^(欧阳|歐陽|司马|司徒|上官|诸葛|皇甫|[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶葉程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤]|\p{sc=Hang}(?=..$))(?=.)/u;

/** Most Japanese surnames have two characters, and many end in one of a few. */
const JAPANESE_SURNAME =
  /^(佐々木|長谷川|五十嵐|[大小]久保|久保田|[大小]野寺|.[田藤木本村川山野井橋口島崎原辺谷沢中上下林水池岡部尾内](?=.)|\p{sc=Han}{2}(?=\p{sc=Han}{2})|\p{sc=Han}+(?=[\p{scx=Hira}\p{scx=Kana}]{2}))/u;

/** Polish and Ukrainian surnames, which registers put first without marking them. */
const SLAVIC_SURNAME = /..([sc]ki|[^i][sc]ka|wicz|czyk|czak|енко|[чн]ук|юк|[сц]ь?кий|[сц]ька|[оеє]ва?)$/;
const PATRONYMIC = /(ович|йович|евич|[іїое]вна)$/;
const VIETNAMESE_SURNAME = /^(Nguy[ễe]n|Trần|Lê|Phạm|Hoàng|Huỳnh|Vũ|Võ|Đặng|Bùi|Đỗ)$/;

/** Arabic first names of two words, such as عبد الله and نور الدين. */
const TWO_WORDS =
  /^((عبد|[أا]بو|[أا]م|أمة|ذو|Abd|Abdul|Abdel|Abu) \S+|\S+ (الله|الدين|الرحمن|الإسلام|الهدى|الزهراء))(?= |$)/;

const isInCapitals = (word: string): boolean => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(word.replace(/^(Ma?c|d['’])|ß/g, ''));
const isCapitalised = (word: string): boolean => /^\p{Lu}.*\p{Ll}/u.test(word) && !isInCapitals(word);

/** Whether a surname is marked by capitals, as in "DUPONT Marie". Two letters, as in "AJ Smith", do not show that. */
const hasCapitalSurname = (words: readonly string[]): boolean =>
  words.some(isCapitalised) && words.some(word => word.length > 2 && isInCapitals(word));

/** 1 for a name that shows that its surname comes first, −1 for one that shows the opposite, and otherwise 0. */
function orderOf(words: readonly string[]): number {
  const isSurname = hasCapitalSurname(words) ? isInCapitals : (word: string) => SLAVIC_SURNAME.test(word);
  return Number(isSurname(words[0])) - Number(isSurname(words[words.length - 1]));
}

/** A name's words, without "(2)" or "Jr", and without a surname that a comma marks. */
function wordsOf(name: string): string[] {
  const bare = name.replace(/\s*[(（][^)）]*[)）]|,?\s+([JS]n?r\.?|II|III|IV)(?=\s*(,|\(|$))/g, '');
  const [whole, afterComma] = bare.split(/[,，،]/).map(part => part.trim());
  // Japanese writes a foreign name in its own order, with a dot between the parts.
  const words = (afterComma || whole).split(/[・·]/)[0].split(/\s+/);
  return afterComma ? [leadingName(words)] : words;
}

function leadingName(words: readonly string[]): string {
  return TWO_WORDS.exec(words.join(' '))?.[0] ?? words[0];
}

/** The first name in a name of one word. Chinese, Japanese and Korean put no space after the surname. */
function unspacedFirstName(name: string, isJapanese: boolean): string {
  const patterns = isJapanese ? [JAPANESE_SURNAME, SHORT_SURNAME] : [SHORT_SURNAME, JAPANESE_SURNAME];
  const surname = isEastAsian(name) ? patterns.find(pattern => pattern.test(name)) : undefined;
  return surname ? name.replace(surname, '') : name;
}

function firstNameAmong(words: readonly string[], isSurnameFirst: boolean): string {
  const last = words[words.length - 1];
  if (isEastAsian(words.join('')) || VIETNAMESE_SURNAME.test(words[0])) return last;
  if (hasCapitalSurname(words)) return leadingName(words.filter(isCapitalised));
  if (words.length === 3 && PATRONYMIC.test(last)) return words[1];
  const order = orderOf(words) || (isSurnameFirst && /\p{Lu}/u.test(words[0]) ? 1 : -1);
  return leadingName(words.slice(order > 0 ? 1 : 0));
}

/**
 * The first name in each name of a class list, for a pupil's tile. A name that does not show which part is its surname
 * is taken to be in the same order as the rest of the list. Namesakes get the same first name.
 */
export function firstNamesOf(names: readonly string[]): string[] {
  const all = names.map(wordsOf);
  const isSurnameFirst = all.reduce((sum, words) => sum + orderOf(words), 0) * 5 > all.length;
  const isJapanese = all.filter(([word]) => JAPANESE_SURNAME.test(word)).length * 2 > all.length;
  return all.map((words, at) => {
    if (words.length > 1) return firstNameAmong(words, isSurnameFirst);
    return (/[,，،]/.test(names[at]) ? words[0] : unspacedFirstName(words[0], isJapanese)) || names[at];
  });
}
