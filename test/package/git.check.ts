import { testInstallFrom } from './installed';

testInstallFrom('git');
