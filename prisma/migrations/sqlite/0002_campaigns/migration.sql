PRAGMA foreign_keys=OFF;
BEGIN;

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "name" TEXT,
    "revision" INTEGER NOT NULL,
    "dataVersion" INTEGER NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "hiddenAt" REAL,
    CONSTRAINT "Campaign_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CampaignGm" (
    "campaignId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "userId"),
    CONSTRAINT "CampaignGm_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ChannelBinding" (
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "channelId"),
    CONSTRAINT "ChannelBinding_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ChannelBinding_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Character" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "dueAt" REAL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Item" (
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "characterId", "position"),
    CONSTRAINT "Item_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character" ("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "KnownSpell" (
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "spellId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "characterId", "position"),
    CONSTRAINT "KnownSpell_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character" ("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Spell" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "school" TEXT NOT NULL,
    "level" INTEGER NOT NULL,
    "stamp" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "Spell_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Picture" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "storedAt" REAL NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "Picture_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Upload" (
    "campaignId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("campaignId", "userId"),
    CONSTRAINT "Upload_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Upload_at_idx" ON "Upload"("at");

-- Each server becomes its own default campaign. Start-up then upgrades its records, which moves characters and spells to their tables.
INSERT INTO "Campaign" ("id", "guildId", "revision", "dataVersion") SELECT "id", "id", "revision", 1 FROM "Guild";

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Entry" (
    "campaignId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "cause" TEXT NOT NULL,
    "group" INTEGER NOT NULL,
    "userId" TEXT,
    "channelId" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "mentions" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "seq"),
    CONSTRAINT "Entry_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Entry" ("campaignId", "at", "body", "cause", "channelId", "group", "mentions", "seq", "undone", "userId") SELECT "guildId", "at", "body", "cause", "channelId", "group", "mentions", "seq", "undone", "userId" FROM "Entry";
DROP TABLE "Entry";
ALTER TABLE "new_Entry" RENAME TO "Entry";
CREATE INDEX "Entry_campaignId_group_idx" ON "Entry"("campaignId", "group");
CREATE INDEX "Entry_campaignId_channelId_seq_idx" ON "Entry"("campaignId", "channelId", "seq");
CREATE INDEX "Entry_campaignId_userId_seq_idx" ON "Entry"("campaignId", "userId", "seq");
CREATE INDEX "Entry_at_idx" ON "Entry"("at");
CREATE UNIQUE INDEX "Entry_campaignId_cause_key" ON "Entry"("campaignId", "cause");
CREATE TABLE "new_Guild" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "removedAt" REAL,
    "hasBot" BOOLEAN NOT NULL DEFAULT false
);
INSERT INTO "new_Guild" ("id", "removedAt", "revision") SELECT "id", "removedAt", "revision" FROM "Guild";
DROP TABLE "Guild";
ALTER TABLE "new_Guild" RENAME TO "Guild";
CREATE TABLE "new_Record" (
    "campaignId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "dueAt" REAL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "kind", "id"),
    CONSTRAINT "Record_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Record" ("campaignId", "data", "dueAt", "id", "kind", "stamp") SELECT "guildId", "data", "dueAt", "id", "kind", "stamp" FROM "Record";
DROP TABLE "Record";
ALTER TABLE "new_Record" RENAME TO "Record";
CREATE INDEX "Record_dueAt_campaignId_idx" ON "Record"("dueAt", "campaignId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Campaign_guildId_name_key" ON "Campaign"("guildId", "name");

-- CreateIndex
CREATE INDEX "ChannelBinding_campaignId_idx" ON "ChannelBinding"("campaignId");

-- CreateIndex
CREATE INDEX "Character_ownerId_idx" ON "Character"("ownerId");

-- CreateIndex
CREATE INDEX "Character_dueAt_campaignId_idx" ON "Character"("dueAt", "campaignId");

PRAGMA user_version=2;
COMMIT;
