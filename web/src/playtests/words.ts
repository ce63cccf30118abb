import { some } from "../workshop/words";
import type { UptakeResult } from "./types";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];
const games = (count: number) => some(count, "game");

export const words = {
  title: (name: string) => `${name} · Playtest`,
  versionOf: (game: string, version: number) =>
    `${game}, with a designer’s cards. Version ${version}.`,
  afterwards: "After the podium, you can tell them what you thought.",
  host: "Host a table",
  playWithBots: "Play with bots",
  asScreen: "Use this device as the shared screen",
  gone: "No playtest here",
  notYours: "This page is the designer’s",
  notYoursHelp: "It opens with their private link, which ends in a long key.",
  playIt: "Play it",
  home: "Back to the games",
  workshop: "Workshop",
  backToWorkshop: "Back to the Workshop",

  share: "The players’ link",
  qr: "The players’ link, as a QR code",
  plays: (version: number) => `Anyone who has it can open a table. It plays version ${version}.`,
  versions: "Versions",
  version: (number: number, name: string) => `Version ${number}${name && `: ${name}`}`,
  current: "On the link",
  makeCurrent: "Put this version on the link",
  addVersion: "Add a version in the Workshop",
  seeCards: "See or print its cards",
  yours: "Yours alone",
  privateLink: "Your private link",
  privateHelp:
    "Keep this link somewhere safe, and do not share it. There are no accounts, so it is the only way back here from another browser.",
  keptUntil: (date: string) => `Kept until ${date}. Each visit or game puts that off.`,
  csv: "Download CSV",
  records: "Download records",
  delete: "Delete it all",
  deleteHelp:
    "Every version, game and comment goes for good, and the link stops working. Games that are being played end at once.",
  deleted: "The playtest is deleted",

  noGames: "No games yet",
  noGamesHelp: "Share the link. Each game appears here as soon as it is over.",
  games,
  gamesPlayed: "Games played",
  withBots: (count: number) => (count ? `${count} with bots` : "all among people"),
  length: "Median length",
  minutes: (minutes: string) => `${minutes} min`,
  rating: "Rating",
  outOf: (rating: string) => `${rating} of 5`,
  ratings: (count: number) => some(count, "rating"),
  noRatings: "none yet",
  between: (low: string, high: string) => `${low}–${high}`,
  interval: (range: string) => `95% interval ${range}`,
  noInterval: "too few games for an interval",
  tooFew: "too few games",

  said: "What players said",
  nothingSaid: "Nobody has said anything yet.",
  favourites: "Favourite cards",
  worsts: "Worst cards",
  speaker: (game: number, seat: number, won: boolean) =>
    `Game ${game}, Seat ${seat}${won ? ", who won" : ""}`,

  untaken: "Left on the table",
  never: ({ cards, taken }: UptakeResult) => `${cards} that no person ${taken}`,
  neverHelp: ({ offered }: UptakeResult) => `With the games in which each was ${offered}.`,
  allTaken: ({ taken, offered }: UptakeResult) => `None: all that were ${offered} were ${taken}.`,
  untakenIn: (count: number, byBots: number, taken: string) =>
    games(count) + (byBots ? `, bots ${taken} it in ${byBots}` : ""),

  beside: "Beside the simulator",
  besideHelp:
    "Ranges and lines are 95% intervals. Where two overlap by much, the games so far cannot tell them apart.",
  setup: "Games with",
  players: (count: number) => `${count} players`,
  simulating: (share: number) => `The simulator is playing: ${Math.round(share * 100)}%`,
  queued: "The simulator is waiting for its turn…",
  simulated: (count: number) =>
    `The simulator’s regular bots played ${games(count)} with the same cards and rules.`,
  simulatorOff: "This server’s Workshop is off, so its simulator is too.",
  tryAgain: "Try again",
  series: {
    people: "People",
    bots: "Bots at their tables",
    anyone: "People or bots",
    simulator: "Simulator",
  },
  realGames: "Real games",
  medians: { minutes: "Minutes", rounds: "Rounds", margin: "Winning margin" },
  median: "Median",
  bySeat: "People against bots",
  anySeat: "A seat’s win rate",
  byCharacter: "Win rate by character",
  byPlace: "Win rate by turn order",
  par: (share: string) => `The upright line is a fair share, ${share}.`,
  place: (place: number) => `Going ${PLACES[place] ?? place + 1}`,
  uptake: ({ cards, taken }: UptakeResult) => `${cards} ${taken}`,
  uptakeHelp: ({ offered }: UptakeResult) => `Of the games in which each was ${offered}.`,

  whoWon: "Who won with what",
  game: (number: number) => `Game ${number}`,
  rounds: (count: number) => some(count, "round"),
  seat: (seat: number) => `Seat ${seat}`,
  bot: "bot",
  won: "Won",
  score: "Score",
  showAll: (count: number) => `Show all ${count}`,
};
