/** An encoding that a teacher's file may be in. */
export interface Encoding {
  /** Its label for `TextDecoder`. */
  readonly label: string;
  /** Its name in plain words. */
  readonly name: string;
  /** What jschardet calls it. */
  readonly detected: string;
  /** The DOS code page in which the same computer writes the names in a zip, where that is another encoding. */
  readonly dosPage?: string;
}

/** The encodings to choose from. They are those that Windows and Excel save in. */
export const ENCODINGS: readonly Encoding[] = [
  { label: 'windows-1252', name: 'Western European (Windows-1252)', detected: 'cp1252', dosPage: 'cp850' },
  { label: 'macintosh', name: 'Western European (Mac Roman)', detected: 'mac-roman' },
  { label: 'windows-1250', name: 'Central European (Windows-1250)', detected: 'cp1250', dosPage: 'cp852' },
  { label: 'windows-1251', name: 'Cyrillic (Windows-1251)', detected: 'cp1251', dosPage: 'cp866' },
  { label: 'windows-1256', name: 'Arabic (Windows-1256)', detected: 'cp1256' },
  { label: 'windows-1257', name: 'Baltic (Windows-1257)', detected: 'cp1257', dosPage: 'cp775' },
  { label: 'gb18030', name: 'Chinese, simplified (GB 18030)', detected: 'gb18030' },
  { label: 'big5', name: 'Chinese, traditional (Big5)', detected: 'big5hkscs' },
  { label: 'windows-1253', name: 'Greek (Windows-1253)', detected: 'cp1253', dosPage: 'cp737' },
  { label: 'windows-1255', name: 'Hebrew (Windows-1255)', detected: 'cp1255', dosPage: 'cp862' },
  { label: 'shift_jis', name: 'Japanese (Shift JIS)', detected: 'cp932' },
  { label: 'euc-kr', name: 'Korean (EUC-KR)', detected: 'cp949' },
  { label: 'windows-874', name: 'Thai (Windows-874)', detected: 'cp874' },
  { label: 'windows-1254', name: 'Turkish (Windows-1254)', detected: 'cp1254', dosPage: 'cp857' },
  { label: 'windows-1258', name: 'Vietnamese (Windows-1258)', detected: 'cp1258' },
];
