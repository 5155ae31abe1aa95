/** Where files are taken, and listed. */
export const CARD_ID = "replay-files";
export const CARD_ADDRESS = `/practice#${CARD_ID}`;
