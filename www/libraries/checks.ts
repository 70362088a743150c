import { settingsCheckFor } from '../../src/engine/games/settings-checks';
import { ANY_LIST } from '../../src/engine/settings/any-list';
import { libraries } from '../shared/libraries';

libraries.checks = { checking: ANY_LIST.checking, settingsCheckFor };
