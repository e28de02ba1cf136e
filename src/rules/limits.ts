import { Refusal } from './refusal.js';

/** Every collection's ceiling. docs/limits.md lists them for users. */
export const LIMITS = {
  campaignsPerServer: 25,
  gmsPerCampaign: 20,
  channelsPerCampaign: 50,
  charactersPerPlayer: 25,
  charactersPerCampaign: 500,
  itemsPerCharacter: 100,
  spellsPerCharacter: 200,
  spellsPerBook: 50,
  effectsPerCharacter: 30,
  traitsPerCharacter: 20,
  attacksPerCharacter: 10,
  numbersPerCharacter: 40,
  savedRollsPerPlayer: 50,
  rollRepeats: 20,
  openChecks: 25,
  lootPiles: 25,
  itemsInLoot: 200,
  /** What one message holds, with a line about each spell. */
  waresInShop: 15,
  eventsInTurn: 200,
  /** In a row, with no person playing. More than a round of the fullest fight. */
  automaticTurns: 50,
  damageLength: 100,
  reminderLength: 500,
  effectsPerSpell: 8,
  targetsPerSpell: 20,
  openRituals: 25,
  openRitualsPerPlayer: 5,
  summonsPerSpell: 10,
  summonsPerPlayer: 50,
  spellWallLength: 40,
  homebrewSpells: 2000,
  /** Off the list, and kept only for those who have them. A player's import stops at half of this. */
  retiredSpells: 4000,
  retiredSpellsPerPlayer: 250,
  /** Room for a full export with the starter spells. */
  spellsInFile: 3000,
  creatures: 500,
  /** Room for a full export with the starter creatures. */
  creaturesInFile: 1000,
  savedEncounters: 50,
  ofOneThing: 9_999_999,
  itemDescriptionLength: 200,
  importedUses: 500,
  openCastsPerCampaign: 100,
  openCastsPerPlayer: 25,
  openDropsPerCampaign: 100,
  leylinesPerCampaign: 50,
  encountersPerCampaign: 50,
  parties: 200,
  /** The latest in which it has appeared. */
  channelsOfNpc: 25,
  combatants: 40,
  /** On one map, besides those in its fight. */
  bystanders: 80,
  keyedSquares: 200,
  keyTextLength: 1000,
  itemsInTreasure: 20,
  maps: 30,
  channelsWithMaps: 200,
  mapSide: 100,
  wallsPerMap: 5000,
  doorsPerMap: 500,
  planLength: 4000,
  pictureUploadBytes: 25 * 1024 * 1024,
  picturePixels: 64_000_000,
  /** In pixels, as stored. */
  mapPictureSide: 3200,
  portraitSide: 256,
  mapPictureBytes: 1024 * 1024,
  checkDice: 20,
  openQuestionsPerUser: 25,
  openQuestionsPerCampaign: 250,
  owedResults: 100,
  adviceRemembered: 200,
  /** A year. */
  longestRounds: 5_256_000,
  nameLength: 50,
  descriptionLength: 1000,
  bytesPerPicture: 4 * 1024 * 1024,
  /** With the rest of a campaign, this many fit in the one message that exports it. */
  pictureBytes: 16 * 1024 * 1024,
  /** Of records, as JSON. */
  campaignBytes: 32 * 1024 * 1024,
  /** The rest is kept for the GMs. */
  campaignBytesForPlayers: 24 * 1024 * 1024,
  bytesPerPlayer: 2 * 1024 * 1024,
  /** All of a server's campaigns together. History gives way, and has at least what the rest may not take. */
  serverBytes: 256 * 1024 * 1024,
  serverBytesWithoutHistory: 192 * 1024 * 1024,
  /** On a full server, whoever has more loses their own history first. */
  historyBytesPerPerson: 8 * 1024 * 1024,
  /** Of a list or a character's file. A larger export is compressed, so that it can come back in. */
  uploadBytes: 10 * 1024 * 1024,
  unpackedBytes: 48 * 1024 * 1024,
} as const;

/** Refuses when `total` things would be more than `limit` allows. */
export function requireWithin(
  total: number,
  limit: number,
  what: string,
  helpingCommand: `/${string}`,
): void {
  if (total > limit) throw new Refusal(`That would pass the limit of ${limit} ${what}.`, helpingCommand);
}
