export const words = {
  tagline: "Card games for everyone round the table.",
  code: "Table code",
  codePrompt: "Got a table code?",
  noCode: "Type the letters on your host’s screen.",
  join: "Join",
  players: (least: number, most: number) => `${least}–${most} players`,
  playWithBots: "Play with bots",
  host: "Host a table",
  openScreen: "Open a table on a shared screen",
  soloName: "Chef",
  unfinished: "Still on the stove",
  waiting: "Waiting to start",
};
