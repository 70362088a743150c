import PostalMime from 'postal-mime';
import { libraries } from '../shared/libraries';

libraries.email = { parseEmail: PostalMime.parse };
