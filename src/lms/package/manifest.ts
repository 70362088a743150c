import type { ScormVersion } from '../scorm-version';

/** The page that the LMS opens. */
export const LAUNCH_FILE = 'index.html';

// The SCORM 1.2 schema refuses a longer title, and a SCORM 2004 LMS may cut one.
const MAX_TITLE_LENGTH = 200;

const DIALECTS = {
  '1.2': {
    packaging: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    adl: 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    schemaVersion: '1.2',
    typeAttribute: 'scormtype',
    sequencing: '',
  },
  '2004': {
    packaging: 'http://www.imsglobal.org/xsd/imscp_v1p1',
    adl: 'http://www.adlnet.org/xsd/adlcp_v1p3',
    schemaVersion: '2004 4th Edition',
    typeAttribute: 'scormType',
    // Without this, an LMS counts an activity that reports no result as completed and passed.
    sequencing: `
        <imsss:sequencing xmlns:imsss="http://www.imsglobal.org/xsd/imsss">
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>`,
  },
};

/** A title on one line, without the characters that XML cannot hold. */
function titleText(title: string): string {
  const plain = title.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').trim() || 'Math Game';
  return [...plain]
    .slice(0, MAX_TITLE_LENGTH)
    .join('')
    .replace(/[&<>]/g, sign => `&#${sign.charCodeAt(0)};`);
}

/** The `imsmanifest.xml` of a package with one activity. It never holds a mastery score. */
export function writeManifest(version: ScormVersion, title: string, paths: readonly string[]): string {
  const { packaging, adl, schemaVersion, typeAttribute, sequencing } = DIALECTS[version];
  const name = titleText(title);
  const files = paths.map(path => `<file href="${path.split('/').map(encodeURIComponent).join('/')}"/>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="math-game-elements" version="1" xmlns="${packaging}" xmlns:adlcp="${adl}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${schemaVersion}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="activity" identifierref="game">
        <title>${name}</title>${sequencing}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:${typeAttribute}="sco" href="${LAUNCH_FILE}">
      ${files.join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}
