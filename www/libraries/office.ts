import { read } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { Parser } from 'saxen';
import { libraries } from '../shared/libraries';

libraries.office = { readWorkbook: read, zipSync, XmlParser: Parser };
