/** The largest file that is read, in megabytes. */
export const MAX_MEGABYTES = 20;

/** The largest class file or zip, and the most that a zip may unpack to, in megabytes. */
export const MAX_UNPACKED_MEGABYTES = 200;

/** The most files that are read at a time, or from one zip. */
export const MAX_FILES = 2000;
