export const some = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;

const percent = (share: number) => `${Math.round(share * 100)}%`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const words = {
  workshop: "Workshop",
  title: (game: string) => `${game} · Workshop`,
  pitch: "Change a card, see what it does, play it, print it.",
  games: "Game",
  off: "This server’s Workshop is turned off",
  home: "Back to the games",

  downloadStep: "Get the cards",
  downloadHelp: "Edit them in Excel, Numbers, LibreOffice or Google Sheets, and save as .xlsx.",
  download: "Download the workbook",

  uploadStep: "Bring them back",
  drop: "Drop a workbook or CSV files here, with any pictures",
  choose: "Choose a file",
  reading: "Reading your cards…",
  tooLarge: (bytes: number) => `A pack can be at most ${bytes / 1e6} MB, pictures and all.`,
  noCsv: "That folder has no spreadsheet in it.",
  files: (names: string[]) => (names.length === 1 ? String(names[0]) : some(names.length, "file")),
  accepted: (file: string) => `Ready to play: ${file}`,
  refused: (file: string, errors: number) =>
    `${some(errors, "error")} in ${file}. Mend ${errors === 1 ? "it" : "them"} and upload again.`,
  stillInUse: "Until then, the last cards that passed are in use.",
  errors: "Errors",
  warnings: (count: number) => some(count, "warning"),
  notices: (count: number) => some(count, "note"),
  row: (row: number) => `row ${row}`,
  more: (count: number) => `…and ${count.toLocaleString("en-GB")} more.`,
  forget: "Go back to the built-in cards",
  expired: "Your upload is no longer on this server. Upload it again.",

  players: "Players",
  reportStep: "Test the balance",
  reportHelp: "Bots play many games, and a report says what they found and how to fix it.",
  compare: "Compare with the built-in cards",
  run: "Run a balance report",
  runAgain: "Run it again",
  queued: "Waiting for another report to finish…",
  playing: "The bots are playing",
  progress: percent,
  cancel: "Cancel",
  reportGone: "That report is no longer on this server. Run it again.",
  read: "Read the report",
  readFindings: "Read the report so far",
  tryingFixes: "The findings are ready. Trying fixes",
  skipFixes: "Skip the fixes",

  mendStep: "Mend them",
  mendNeedsCards:
    "Once your cards are here, bots can look for the fewest changes that balance them.",
  mendHelp: (players: number) =>
    `Bots look for the fewest cells to change, for ${players} players. It takes a minute or two.`,
  locks: "Leave these alone, with commas between",
  locksHint: "A card, a column, or card:column",
  mend: "Mend my cards",
  mendAgain: "Search again",
  chooseAgain: (file: string) =>
    `The search edits your own files, so it will ask for ${file} again.`,
  cancelSearch: "Cancel the search",
  keepBest: "Stop, and keep the best so far",
  changed: "What changed, and why",
  downloadMended: "Download the mended cards",
  winRates: "Each character’s win rate",
  character: "Character",
  wins: "Wins",
  beforeAndAfter: "Before → after",
  likelyRange: "Likely range",
  rate: (before: number | null, after: number) =>
    before === null ? percent(after) : `${percent(before)} → ${percent(after)}`,
  between: (low: number, high: number) => `${percent(low)} to ${percent(high)}`,

  playStep: "Play",
  playWithBots: "Play with bots",
  host: "Host a table",

  playtestStep: "Playtest",
  playtestHelp:
    "Share one link. The games that people play come back to you, with what they thought.",
  startPlaytest: "Start a playtest",
  playtestName: "Its name, which players see",
  versionName: "This version’s name, which only you see",
  keeps: (file?: string) =>
    `This keeps ${file ? `your cards from ${file}` : "the built-in cards"}, as they are now.`,
  getLink: "Get the link",
  addVersion: "Add a version",
  addVersionTo: (name: string) => `Add a version to ${name}`,
  putOnLink: "Put it on the link",
  versionAdded: (version: number) => `The link now plays version ${version}.`,

  printStep: "Print",
  printHelp: "Poker-size cards for your printer, a print shop or Tabletop Simulator.",
  toPrint: "Print and play",

  builtIn: "The built-in cards",
  yours: (file: string) => `Your cards, from ${file}`,
  cards: (count: number) => some(count, "card"),
  showAll: (count: number) => `Show all ${count}`,
  marks: { added: "New", changed: "Changed" },
  changes: "What differs from the built-in game",
  noChanges: "These are the same as the built-in cards.",
  tally: (added: number, changed: number, removed: number) =>
    [added && `${added} new`, changed && `${changed} changed`, removed && `${removed} left out`]
      .filter(Boolean)
      .join(", "),
  added: "new",
  removed: "left out",
  ownPicture: "its own picture",
  nothing: "(none)",
  becomes: (field: string, from: string, to: string) => `${field} ${from} → ${to}`,
  seat: (seat: number) => `Player ${seat + 1}`,

  printTitle: (game: string) => `${game} · Print and play`,
  backToWorkshop: "Back to the Workshop",
  paper: "Paper",
  papers: { a4: "A4", letter: "US Letter", any: "Any, with smaller cards" },
  backs: "Print the backs",
  backsHelp: "Print on both sides, flipping on the long edge.",
  onlyChanged: "Only new and changed cards",
  onlyChangedHelp: "To add to a set that you have printed before.",
  print: "Print",
  printSummary: (cards: number, sheets: number) =>
    `${some(cards, "card")} on ${some(sheets, "sheet")}.`,
  actualSize:
    "Print at 100%, not “fit to page”: a card should measure 63 × 88 mm. " +
    "Safari before 18.2 cannot, so choose “Any, with smaller cards” there.",
  sheet: (game: string, sheet: number, back: boolean) =>
    `${game}, sheet ${sheet}${back ? ", back" : ""}`,
  tokenSheet: (game: string, back: boolean) => `${game}, tokens${back ? ", back" : ""}`,
  inTheBox: "In the box",
  runIn: (title: string) => (/[!?]$/.test(title) ? title : `${title}.`),
  houseRules: "This pack’s own rules",

  filesForOthers: "Files for others",
  forShop: "For a print shop",
  forShopHelp: "A PNG of each face and back: 825 × 1125 pixels, with bleed.",
  shopZip: (game: string) => `${game} for a print shop.zip`,
  sheetsAt: "The folder where you will unzip it, or a web address",
  forTabletop: "For Tabletop Simulator",
  forTabletopHelp: "Card sheets, and a .json file for its Saved Objects folder.",
  tabletopZip: (game: string) => `${game} for Tabletop Simulator.zip`,
  drawing: "Drawing the cards",
};
