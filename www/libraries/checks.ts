import { settingsCheckFor } from '../../src/engine/games/settings-checks';
import { checkingQuestions } from '../../src/engine/topics/any-questions';
import { libraries } from '../shared/libraries';

libraries.checks = { checking: checkingQuestions, settingsCheckFor };
