import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isListOfNames, MAX_ROWS, namesIn, readListSheet, readListText, TOO_LONG } from './read-list';

const read = (text, listed) => namesIn(readListText(text, listed));
const lines = (...rows) => rows.join('\n').replaceAll('⇥', '\t');
const BOTH = ['Ada Quill', 'Bo Lin'];

describe('the names alone come from', () => {
  test.each([
    ['lines with stray spaces', 'Ada Quill\r\n\r\n Bo  Lin \n'],
    ['numbered lines', '1. Ada Quill\n2) Bo Lin'],
    ['numbered lines under a title', 'Kingfishers\n1.Ada Quill\n2.Bo Lin'],
    ['bullets', '• Ada Quill\n- Bo Lin'],
    ['one line', 'Ada Quill, Bo Lin'],
    ['surnames before commas', 'Quill, Ada\nLin, Bo'],
    ['a mix of the two', 'Quill, Ada\nBo Lin'],
    ['one column with a title, a heading and a total', 'Oak Class\nYear 4 register\nName\nAda Quill\nBo Lin\nTotal: 2'],
    ['one column with a total in another language', '4B\nAda Quill\nBo Lin\nYhteensä: 2'],
    ['two columns', lines('Ada⇥Quill', 'Bo⇥Lin')],
    ['two columns under a title', lines('Kingfishers', 'Ada⇥Quill', 'Bo⇥Lin')],
    ['a surname and a forename', lines('Surname⇥Forename', 'Quill⇥Ada', 'Lin⇥Bo')],
    ['a surname and an unknown heading', lines('Surname⇥Known as', 'Quill⇥Ada', 'Lin⇥Bo')],
    ['names beside a house', lines('Ada Quill⇥Oak', 'Bo Lin⇥Elm')],
    ['names before a year', 'Ada Quill, Year 4\nBo Lin, Year 4'],
    ['names beside a role', lines('Ada⇥Quill⇥Student', 'Bo⇥Lin⇥Student')],
    ['names beside marks, the first of them missing', lines('Ada Quill⇥Off sick', 'Bo Lin⇥12')],
    ['a gradebook whose first pupil has no marks', lines('Name⇥Quiz 1⇥Quiz 2', 'Ada Quill⇥⇥', 'Bo Lin⇥12⇥9')],
    ['a table whose first pupil has no address', lines('Name⇥Email', 'Ada Quill⇥', 'Bo Lin⇥b@example.invalid')],
    ['a table without headings', lines('1⇥20431⇥Ada⇥Quill⇥F⇥4B⇥03/02/2018', '2⇥20432⇥Bo⇥Lin⇥M⇥4B⇥14/11/2017')],
    [
      'a register with a title and a footer',
      lines(
        'Oakfield Primary School⇥⇥⇥⇥',
        'Teacher:⇥Mrs Hale⇥⇥⇥',
        '⇥⇥⇥⇥',
        'No.⇥Parent name⇥Legal Surname⇥Preferred Surname⇥Forename⇥Gender⇥DOB',
        '1⇥Jo Quill⇥Quill⇥Quill⇥Ada⇥F⇥3 Feb 2018',
        '2⇥Wen Lin⇥Lin⇥Lin⇥Bo⇥M⇥14 Nov 2017',
        'Total: 2',
        '⇥Printed on 01/09/2026',
      ),
    ],
    [
      'headings in a language that is not known',
      lines('Darasa la nne', 'Namba⇥Jina⇥Ukoo⇥Kuzaliwa', '1⇥Ada⇥Quill⇥2018-02-03', '2⇥Bo⇥Lin⇥2017-11-14', 'Jumla⇥2'),
    ],
    ['unknown headings over marks', lines('Mwanafunzi⇥Alama', 'Ada Quill⇥18', 'Bo Lin⇥12')],
    [
      'Moodle’s gradebook',
      lines(
        '"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"',
        'Ada,Quill,,,,a@example.invalid,90.91',
        'Bo,Lin,,,,b@example.invalid,-',
      ),
    ],
    [
      'Google Classroom',
      lines(
        'Last Name,First Name,Email Address,Sevens,Eights',
        'Date,,,3-Feb-2026,10-Feb-2026',
        'Points,,,100,100',
        'Quill,Ada,a@example.invalid,90,',
        'Lin,Bo,b@example.invalid,80,70',
        'Class average,,,85,70',
      ),
    ],
    [
      'Canvas',
      lines(
        'Student,ID,SIS User ID,SIS Login ID,Section,Sevens (901),Current Score',
        ',,,,,Manual Posting,',
        '    Points Possible,,,,,20.00,(read only)',
        '"Quill, Ada",512,S1001,aquill,Maths 4B,18.00,90',
        '"Lin, Bo",513,S1002,blin,Maths 4B,,',
        '"Student, Test",599,,9f2c41,Maths 4B,,',
      ),
    ],
    [
      'Teams, with a row for each assignment',
      lines(
        'Full Name,First Name,Last Name,Email Address,Assignments,Due Date,Feedback',
        'Ada Quill,Ada,Quill,a@example.invalid,Sevens,02/03/2026,"Good,\nkeep going"',
        'Ada Quill,Ada,Quill,a@example.invalid,Eights,09/03/2026,',
        'Bo Lin,Bo,Lin,b@example.invalid,Sevens,02/03/2026,',
      ),
    ],
    ['a CSV with a tab in a cell', lines('Name,Note', 'Ada Quill,"a⇥b"', 'Bo Lin,')],
    ['SIMS', lines('Name,Reg,Gender,DOB', '"Quill, Ada",4B,F,03/02/2018', '"Lin, Bo",4B,M,14/11/2017')],
    ['Arbor', lines('Arbor Student ID,Student,Year Group', '71,Ada Quill,Year 4', '72,Bo Lin,Year 4')],
    ['Pronote', lines('sep=;', 'Élève;Né(e) le;Sexe;Classe', 'Ada Quill;03/02/2018;F;CM1', 'Bo Lin;14/11/2017;G;CM1')],
    ['a To line', 'To: "Quill, Ada" <a@example.invalid>; Bo Lin <b@example.invalid>'],
    ['a To line with commas', '"Ada Quill" <a@example.invalid>, Bo Lin <b@example.invalid>, c@example.invalid'],
    ['a To line without quotes', 'An: Quill, Ada <a@example.invalid>; Lin, Bo <b@example.invalid>'],
    ['a To line without addresses', 'To: Quill, Ada; Lin, Bo'],
    ['a To line with short addresses', 'To: "Quill, Ada" <a@b>; Bo Lin <c@d>'],
    ['a wrapped To line', 'To: "Quill,\n Ada" <a@example.invalid>, Bo\n\tLin\n <b@example.invalid>'],
    [
      'the top of an email',
      'From: Tam Hale <t@example.invalid>\nSent: 2 March\nTo: Ada Quill <a@example.invalid>\nCc: Bo Lin <b@example.invalid>\nSubject: Tables',
    ],
    ['a person on each line', 'Ada Quill <a@example.invalid>\nBo Lin (b@example.invalid)'],
    ['a PDF', 'Ada Quill 4B 03/02/2018\nBo Lin 4B 14/11/2017'],
    [
      'a PDF with headings and a footer',
      'Class 4B register\nNo Name Sex Class Born\n1 Ada Quill F 4B 3 February 2018\n2 Bo Lin M 4B 14 November 2017\nPage 1 of 1',
    ],
    ['a PDF with surnames first', 'Quill, Ada 4B 03/02/2018\nLin, Bo 4B 14/11/2017'],
    ['a PDF with a year and a gender', 'Ada Quill Year 4 Female 03/02/2018\nBo Lin Year 4 Male 14/11/2017'],
    ['columns lined up with spaces', 'Surname   Forename   Class\nQuill     Ada        4B\nLin       Bo         4B'],
    ['numbered names on one line', '1. Ada Quill 2. Bo Lin'],
    ['addresses with only spaces between', 'Ada Quill <a@example.invalid> Bo Lin <b@example.invalid>'],
    ['a table whose first class has a name', lines('Ada⇥Quill⇥Oak', 'Bo⇥Lin⇥4B')],
    ['a PDF with marks', 'Ada Quill 18\nBo Lin 12'],
  ])('%s', (_, text) => expect(read(text)).toEqual(BOTH));
});

test.each([
  ['Last name', 'First name'],
  ['last_name', 'firstName'],
  ['Pupil’s surname', 'Pupil’s forename'],
  ['Name', 'Vorname'],
  ['Nachname', 'Vorname'],
  ['NOM', 'PRENOM'],
  ['Nom de l’élève', 'Prénom de l’élève'],
  ['Apellido(s)', 'Nombre'],
  ['Cognome', 'Nome'],
  ['Sobrenome', 'Nome'],
  ['Apelido', 'Nome próprio'],
  ['Nazwisko', 'Imię'],
  ['Прізвище', 'Ім’я'],
  ['اسم العائلة', 'الاسم الأول'],
  ['उपनाम', 'पहला नाम'],
  ['姓', '名'],
  ['姓氏', '名字'],
  ['Prezime', 'Ime'],
])('%s is the surname and %s the first name, in either order', (last, first) => {
  expect(read(lines(`${last}⇥${first}`, 'Quill⇥Ada', 'Lin⇥Bo'))).toEqual(BOTH);
  expect(read(lines(`${first};${last}`, 'Ada;Quill', 'Bo;Lin'))).toEqual(BOTH);
});

test.each([
  [lines('Surname⇥Forename', 'Quill⇥Ada'), ['Ada Quill']],
  ['Ada Quill 4B 03/02/2018', ['Ada Quill']],
  [lines('1⇥Ada⇥Quill⇥03/02/2018'), ['Ada Quill']],
  [lines('MOREAU⇥Camille', 'DUPONT⇥Martin'), ['Camille MOREAU', 'Martin DUPONT']],
  [
    lines('Ash⇥Zoë', 'Cole⇥Fay', 'Lin⇥Bo', 'Ng⇥Cy', 'Quill⇥Ada'),
    ['Zoë Ash', 'Fay Cole', 'Bo Lin', 'Cy Ng', 'Ada Quill'],
  ],
  [lines('Primer apellido;Segundo apellido;Nombre', 'García;López;María José'), ['María José García López']],
  ['García López, María José\nRuiz Gil, Ana', ['María José García López', 'Ana Ruiz Gil']],
  ['Ada, Bo, Cy,\nDi, Eli', ['Ada', 'Bo', 'Cy', 'Di', 'Eli']],
  ['Ada Quill Oak 03/02/2018\nBo Lin Oak 14/11/2017\nCy Ng Oak 01/01/2018', [...BOTH, 'Cy Ng']],
  ['Pupil 1 4B 03/02/2018\nPupil 2 4B 14/11/2017', ['Pupil 1', 'Pupil 2']],
  [lines('No⇥Name⇥Born', '1⇥Ada Quill⇥03/02/2018', '2⇥Bo Lin⇥14/11/2017', 'Cy Ng'), [...BOTH, 'Cy Ng']],
  [lines('Name⇥ID', 'Sam Lee⇥1001', 'Sam Lee⇥1002'), ['Sam Lee', 'Sam Lee (2)']],
  [lines('Name⇥Class', 'Sam Lee⇥4B', 'Sam Lee⇥4B'), ['Sam Lee', 'Sam Lee (2)']],
  ['Ada Quill, Bo Lin and Cy Ng', [...BOTH, 'Cy Ng']],
  ['Ada Quill, Bo Lin, and Cy Ng', [...BOTH, 'Cy Ng']],
  ['Ada Quill; Bo Lin & Cy Ng', [...BOTH, 'Cy Ng']],
  ['Ada Quill, Bo Lin, Ana Ortega y Gasset', [...BOTH, 'Ana Ortega y Gasset']],
  ['Ada Quill, Bo Lin\nCy Ng, Di Fox', [...BOTH, 'Cy Ng', 'Di Fox']],
  [lines('Sam⇥Lee', 'Sam⇥Patel', 'Sam⇥Ng', 'Bo⇥Lin'), ['Sam Lee', 'Sam Patel', 'Sam Ng', 'Bo Lin']],
  ['Name,Class', []],
  ['Sam\nsam', ['Sam', 'sam (2)']],
])('%j gives %j', (text, names) => expect(read(text)).toEqual(names));

test.each([
  [lines('4年2組 名簿', '番号⇥姓⇥名⇥性別', '1⇥山田⇥花⇥女', '2⇥佐藤⇥メイ⇥女'), ['山田 花', '佐藤 メイ']],
  [lines('番号⇥氏　名⇥ふりがな', '1⇥山田　花⇥やまだ　はな'), ['山田 花']],
  [lines('王⇥小明', '李⇥华'), ['王 小明', '李 华']],
  [lines('1⇥王小明⇥男', '2⇥李华⇥女'), ['王小明', '李华']],
  ['1 山田 花 女 2018年2月3日\n2 佐藤 太郎 男 2017年11月14日', ['山田 花', '佐藤 太郎']],
  ['王小明、李华', ['王小明', '李华']],
  [lines('First name,Last name', '花,山田', 'Ada,Quill'), ['山田 花', 'Ada Quill']],
  [lines('Student,ID', '"山田, 花",512'), ['山田 花']],
])('%j keeps the family name first', (text, names) => expect(read(text)).toEqual(names));

test.each([
  ...['Mark', 'Page', 'Nimi', 'Ime', 'Adi', 'Mei', 'Christian', 'Ada List', 'Tom Class', 'Lista Moyo', 'Julia Child'],
  ...['Pupil 1', 'Student A', 'Sam (2)', 'Sam 4B', 'Ada F', 'Kit Reyes, Jr', 'MOREAU Camille', 'メイ', 'X'],
])('%s is a child, at either end of a plain list', name => {
  expect(read(lines(name, ...BOTH))).toEqual([name, ...BOTH]);
  expect(read(lines(...BOTH, name))).toEqual([...BOTH, name]);
});

test.each([
  [['Pupil 1']],
  [['Pupil 1', 'Pupil 2', 'Pupil 3']],
  [['Sam', 'Sam (2)']],
  [['Sam 4B', 'Sam 4C', 'Ada']],
  [['7', '12']],
])('the list %j is read as it is', names => expect(read(lines(...names))).toEqual(names));

test('a name that is also a heading is a child further down a plain list', () => {
  const names = ['Ash', 'Cole', 'Lin', 'Quill', 'Schuler'];
  expect(read(lines('Surname', ...names, 'Surname'))).toEqual(names);
});

test('names that are on the list stay as they are, around a table that is pasted among them', () => {
  const listed = ['Name', 'Ng, Cy', 'Di Fox 4B'];
  const text = lines('Name', 'Ng, Cy', 'Surname,Forename', 'Quill,Ada', 'Lin,Bo', 'Di Fox 4B');
  expect(read(text, listed)).toEqual(['Name', 'Ng, Cy', ...BOTH, 'Di Fox 4B']);
  expect(read('Ada Quill 4B 03/02/2018', ['Ada Quill 4B 03/02/2018'])).toEqual(['Ada Quill']);
});

test('any text gives names without an address or a date, and saving those again changes none', () => {
  const piece = fc.constantFrom(
    ...'\n\n\t,; "<(',
    'Ada',
    'Lin',
    'Name',
    '4B',
    '1',
    ' a@b.c ',
    ' 03/02/2018 ',
    'To:',
    '山田',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), pieces => {
    const names = read(pieces.join(''));
    expect(names.join('\n')).not.toMatch(/@|2018/);
    expect(read(names.join('\n'), names)).toEqual(names);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('300 pupils are read, and a list past the limit is refused', () => {
  const sheet = count => Array.from({ length: count }, (_, y) => [`${y + 1}`, `Pupil ${y + 1}`, '4B']);
  const people = sheet(300).map(([, name]) => `"${name}" <a.long.address.for.a.child@pupils.example.invalid>`);
  expect([read(people.join('; ')).length, readListText('a'.repeat(30_001))]).toEqual([300, TOO_LONG]);
  expect(namesIn(readListSheet(sheet(300)))).toEqual(sheet(300).map(([, name]) => name));
  expect([readListSheet(sheet(MAX_ROWS + 1)), readListText('Ada\n'.repeat(MAX_ROWS + 1))]).toEqual([
    TOO_LONG,
    TOO_LONG,
  ]);
});

test.each([
  ['a letter', 'Dear parents,\nThe trip to the museum is on Friday.\nPlease bring a packed lunch.'],
  ['figures', '1,2,3\n4,5,6'],
  ['addresses', 'a@example.invalid\nb@example.invalid'],
  ['JSON', JSON.stringify({ format: 'math-game-class', results: [{ id: 'a' }] }, null, 2)],
  ['JSON on one line', JSON.stringify({ format: 'math-game-class', version: 2, id: 'a', results: [] })],
  ['a web page', '<html>\n<body>\n<p>Hello</p>\n</body>'],
])('%s is no list of names', (_, text) => expect(isListOfNames(readListText(text))).toBe(false));
