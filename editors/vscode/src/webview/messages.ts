/** The first message of every page. What is posted to a page before it is lost. */
export const LOADED = "loaded";
