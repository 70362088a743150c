import { read } from '@e965/xlsx';
import { Parser } from 'saxen';
import { libraries } from '../shared/libraries';

libraries.office = { readWorkbook: read, XmlParser: Parser };
