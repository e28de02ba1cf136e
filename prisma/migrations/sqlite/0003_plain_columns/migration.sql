PRAGMA foreign_keys=OFF;
BEGIN;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Character" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "dueAt" BIGINT,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("campaignId", "data", "dueAt", "id", "name", "ownerId", "stamp") SELECT "campaignId", "data", "dueAt", "id", "name", "ownerId", "stamp" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_dueAt_campaignId_idx" ON "Character"("dueAt", "campaignId");
CREATE TABLE "new_Entry" (
    "campaignId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "cause" TEXT NOT NULL,
    "group" INTEGER NOT NULL,
    "userId" TEXT,
    "channelId" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "mentions" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "seq"),
    CONSTRAINT "Entry_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Entry" ("at", "body", "campaignId", "cause", "channelId", "group", "mentions", "seq", "undone", "userId") SELECT "at", "body", "campaignId", "cause", "channelId", "group", "mentions", "seq", "undone", "userId" FROM "Entry";
DROP TABLE "Entry";
ALTER TABLE "new_Entry" RENAME TO "Entry";
CREATE INDEX "Entry_campaignId_group_idx" ON "Entry"("campaignId", "group");
CREATE INDEX "Entry_campaignId_channelId_seq_idx" ON "Entry"("campaignId", "channelId", "seq");
CREATE INDEX "Entry_campaignId_userId_seq_idx" ON "Entry"("campaignId", "userId", "seq");
CREATE INDEX "Entry_at_idx" ON "Entry"("at");
CREATE UNIQUE INDEX "Entry_campaignId_cause_key" ON "Entry"("campaignId", "cause");
CREATE TABLE "new_Item" (
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "characterId", "position"),
    CONSTRAINT "Item_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character" ("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Item" ("campaignId", "characterId", "data", "position") SELECT "campaignId", "characterId", "data", "position" FROM "Item";
DROP TABLE "Item";
ALTER TABLE "new_Item" RENAME TO "Item";
CREATE TABLE "new_KnownSpell" (
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "characterId", "position"),
    CONSTRAINT "KnownSpell_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character" ("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_KnownSpell" ("campaignId", "characterId", "data", "position") SELECT "campaignId", "characterId", "data", "position" FROM "KnownSpell";
DROP TABLE "KnownSpell";
ALTER TABLE "new_KnownSpell" RENAME TO "KnownSpell";
CREATE TABLE "new_Record" (
    "campaignId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "dueAt" BIGINT,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "kind", "id"),
    CONSTRAINT "Record_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Record" ("campaignId", "data", "dueAt", "id", "kind", "stamp") SELECT "campaignId", "data", "dueAt", "id", "kind", "stamp" FROM "Record";
DROP TABLE "Record";
ALTER TABLE "new_Record" RENAME TO "Record";
CREATE INDEX "Record_dueAt_campaignId_idx" ON "Record"("dueAt", "campaignId");
CREATE TABLE "new_Spell" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("campaignId", "id"),
    CONSTRAINT "Spell_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Spell" ("campaignId", "data", "id", "stamp") SELECT "campaignId", "data", "id", "stamp" FROM "Spell";
DROP TABLE "Spell";
ALTER TABLE "new_Spell" RENAME TO "Spell";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

PRAGMA user_version=3;
COMMIT;
