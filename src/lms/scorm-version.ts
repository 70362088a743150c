/** The SCORM versions that the bridge and the packages support. */
export type ScormVersion = '1.2' | '2004';
