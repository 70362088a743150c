// Registers as teachers write them in each of the site's languages. They are model-written.
import { expect, test } from 'vitest';
import { namesIn, readListText } from './read-list';

const read = text => namesIn(readListText(text.replaceAll('|', '\n').replaceAll('⇥', '\t'))).join('|');

test.each([
  ['French, under a heading with a comma', 'Nom, Prénom|DUPONT Marie|MARTIN Léo', 'DUPONT Marie|MARTIN Léo'],
  ['French, in two columns', 'Nom;Prénom|DUPONT;Marie|LE GALL;Jean-Luc', 'Marie DUPONT|Jean-Luc LE GALL'],
  ['French, under one heading', 'NOM Prénom|DUPONT Marie|LE GALL Jean-Luc', 'DUPONT Marie|LE GALL Jean-Luc'],
  [
    'French, with a title and a total',
    'École Jules Ferry|CM1 B|Année scolaire 2026-2027|Enseignante : Mme Martin|Nom, prénom|1 - DUPONT Marie|2 - MARTIN Léo|Effectif : 2 élèves',
    'DUPONT Marie|MARTIN Léo',
  ],
  [
    'French, without numbers',
    'Liste des élèves|CE2|Noms et prénoms|DUPONT Marie|MARTIN Léo|2 élèves',
    'DUPONT Marie|MARTIN Léo',
  ],
  ['French, under the class’s name', 'Classe de CM1|DUPONT Marie|MARTIN Léo', 'DUPONT Marie|MARTIN Léo'],
  [
    'French, from ONDE',
    "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Sexe;INE;Niveau|DUPONT;;Marie;2018-02-03;F;123456789AB;CM1|MARTIN;;Léo;2017-11-14;M;123456780AB;CM1",
    'Marie DUPONT|Léo MARTIN',
  ],
  [
    'French, from a PDF',
    'N° Nom Prénom Né(e) le Sexe|1 DUPONT Marie 1er février 2018 F|2 MARTIN Léo 14 novembre 2017 G',
    'DUPONT Marie|MARTIN Léo',
  ],
  [
    'French, with headings and no numbers',
    'Nom Prénom Date de naissance|DUPONT Marie 03/02/2018|MARTIN Léo 14/11/2017',
    'DUPONT Marie|MARTIN Léo',
  ],
  ['Arabic, under one heading', 'الاسم|أحمد علي|عبد الله حسن', 'أحمد علي|عبد الله حسن'],
  [
    'Arabic, with its digits',
    '١- أحمد علي|٢. فاطمة حسن|٣) عمر خالد|٤ ـ ليلى سعيد|(٥) زيد عمر|٦/ هدى سالم',
    'أحمد علي|فاطمة حسن|عمر خالد|ليلى سعيد|زيد عمر|هدى سالم',
  ],
  [
    'Arabic, with direction marks',
    '\u200fاسم الطالب|\u200f١.\u200f أحمد علي|\u202b٢. فاطمة حسن\u202c',
    'أحمد علي|فاطمة حسن',
  ],
  [
    'Arabic, with titles',
    'مدرسة النور الابتدائية|الصف الرابع|كشف بأسماء الطلاب|أحمد علي|فاطمة حسن|العدد: ٢',
    'أحمد علي|فاطمة حسن',
  ],
  ['Arabic, under a plural heading', 'أسماء التلاميذ|أسماء علي|فاطمة حسن', 'أسماء علي|فاطمة حسن'],
  ['Arabic, under a long heading', 'الاسم الثلاثي|أحمد علي حسن|فاطمة حسن عمر', 'أحمد علي حسن|فاطمة حسن عمر'],
  ['Arabic, under both parts', 'الاسم واللقب|أحمد علي|فاطمة حسن', 'أحمد علي|فاطمة حسن'],
  [
    'Arabic, in a table',
    'م⇥اسم الطالب/ة⇥الجنس⇥تاريخ الميلاد|١⇥أحمد علي⇥ذكر⇥٢٠١٨/٠٢/٠٣|٢⇥فاطمة حسن⇥أنثى⇥٢٠١٧/١١/١٤|المجموع⇥٢',
    'أحمد علي|فاطمة حسن',
  ],
  ['Arabic, with its semicolon', 'اللقب؛الاسم|علي؛أحمد|حسن؛فاطمة', 'أحمد علي|فاطمة حسن'],
  ['Arabic, on one line', 'أحمد علي، فاطمة حسن، عمر خالد', 'أحمد علي|فاطمة حسن|عمر خالد'],
  ['Arabic, numbered on one line', '١. أحمد علي ٢. فاطمة حسن', 'أحمد علي|فاطمة حسن'],
  ['German', 'Klasse 4b|Name, Vorname|Müller, Lena|Groß, Finn', 'Lena Müller|Finn Groß'],
  [
    'German, in a table',
    'Nr.;Name;Vorname;Geb.-Datum|1;Müller;Lena;03.02.2018|2;Groß;Finn;14.11.2017',
    'Lena Müller|Finn Groß',
  ],
  [
    'Spanish',
    'Lista de alumnos|4º de Primaria|Apellidos y nombre|García López, Ana|Ruiz Gil, Pablo',
    'Ana García López|Pablo Ruiz Gil',
  ],
  ['Spanish, in a table', 'Nº;Apellidos;Nombre|1;García López;Ana|2;Ruiz Gil;Pablo', 'Ana García López|Pablo Ruiz Gil'],
  ['Italian', 'Classe 4ª B|Cognome e nome|1. ROSSI Marco|2. DE LUCA Sofia', 'ROSSI Marco|DE LUCA Sofia'],
  ['Portuguese', 'Turma 4º A|Nome do(a) aluno(a)|01 - Ana da Silva|02 - João Costa', 'Ana da Silva|João Costa'],
  ['Polish', 'Lista uczniów klasy 4a|Lp.⇥Nazwisko i imię|1.⇥Kowalski Jan|2.⇥Nowak Anna', 'Kowalski Jan|Nowak Anna'],
  [
    'Ukrainian',
    'Список учнів 4-А класу|№ з/п⇥Прізвище, ім’я, по батькові|1⇥Мельник Іван Петрович|2⇥Шевченко Оля Іванівна',
    'Мельник Іван Петрович|Шевченко Оля Іванівна',
  ],
  ['Ukrainian, under initials', 'П.І.Б. учня|Мельник Іван|Шевченко Оля', 'Мельник Іван|Шевченко Оля'],
  ['Hindi', 'कक्षा ४|विद्यार्थियों के नाम|१. आरव शर्मा|२. दिया वर्मा', 'आरव शर्मा|दिया वर्मा'],
  ['Hindi, under one heading', 'छात्र/छात्रा का नाम|आरव शर्मा|दिया वर्मा', 'आरव शर्मा|दिया वर्मा'],
  [
    'Hindi, in a table',
    'क्र.सं.⇥पिता का नाम⇥छात्र का नाम|१⇥राज शर्मा⇥आरव शर्मा|२⇥अमित वर्मा⇥दिया वर्मा',
    'आरव शर्मा|दिया वर्मा',
  ],
  ['Japanese', '４年２組|出席番号　氏名|１　山田　花|２　佐藤　太郎', '山田 花|佐藤 太郎'],
  ['Japanese, with other numbers', '①山田花|２．佐藤太郎|3番 鈴木一郎', '山田花|佐藤太郎|鈴木一郎'],
  ['Chinese', '四年级（2）班学生名单|序号，姓名，性别|1，王小明，男|2，李华，女', '王小明|李华'],
  ['Chinese, numbered', '四（2）班|1、王小明|2、李华|3、张伟', '王小明|李华|张伟'],
  ['Chinese, with its semicolon', '王小明；李华；张伟', '王小明|李华|张伟'],
])('a register in %s gives only its names', (_, text, names) => expect(read(text)).toBe(names));
