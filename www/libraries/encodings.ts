import { CP737, CP775, CP850, CP852, CP857, CP862 } from 'iconv-tiny';
import { chardet } from 'jschardet';
import { libraries } from '../shared/libraries';

libraries.encodings = {
  detect: chardet.detect,
  dosPages: {
    cp737: CP737.create(),
    cp775: CP775.create(),
    cp850: CP850.create(),
    cp852: CP852.create(),
    cp857: CP857.create(),
    cp862: CP862.create(),
  },
};
