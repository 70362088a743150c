// A script of its own never gets the page's language, so its words are the English ones that teachers' sheets rely on.
import { CSV_WORDS } from '../class-report/report/csv-words';
import { libraries } from '../shared/libraries';

libraries['english-csv'] = CSV_WORDS;
