/** Of the messages that this page was written for. @type {import("./wire.js").Version} */
export const VERSION = 12;
