// The entry point of `dist/scorm.js`.
export {};
