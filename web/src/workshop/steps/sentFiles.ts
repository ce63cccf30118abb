/** The files of each upload, by its id. The server keeps only their cards, and a search edits the
 * files themselves. They last until the page is left. */
export const sentFiles = new Map<string, File[]>();

export const PICTURES = [".png", ".jpg", ".jpeg", ".webp"];
export const EXTENSIONS = [".xlsx", ".ods", ".csv", ...PICTURES];
