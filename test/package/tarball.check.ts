import { testInstallFrom } from './installed';

testInstallFrom('tarball');
