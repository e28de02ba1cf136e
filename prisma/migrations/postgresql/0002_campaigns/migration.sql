BEGIN;

-- AlterTable
ALTER TABLE "Guild" ADD COLUMN "hasBot" BOOLEAN NOT NULL DEFAULT false;

-- DropForeignKey
ALTER TABLE "Entry" DROP CONSTRAINT "Entry_guildId_fkey";
ALTER TABLE "Record" DROP CONSTRAINT "Record_guildId_fkey";

-- RenameColumn
ALTER TABLE "Entry" RENAME COLUMN "guildId" TO "campaignId";
ALTER TABLE "Record" RENAME COLUMN "guildId" TO "campaignId";

-- RenameIndex
ALTER INDEX "Entry_guildId_cause_key" RENAME TO "Entry_campaignId_cause_key";
ALTER INDEX "Entry_guildId_channelId_seq_idx" RENAME TO "Entry_campaignId_channelId_seq_idx";
ALTER INDEX "Entry_guildId_group_idx" RENAME TO "Entry_campaignId_group_idx";
ALTER INDEX "Entry_guildId_userId_seq_idx" RENAME TO "Entry_campaignId_userId_seq_idx";
ALTER INDEX "Record_dueAt_guildId_idx" RENAME TO "Record_dueAt_campaignId_idx";

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "name" TEXT,
    "revision" INTEGER NOT NULL,
    "dataVersion" INTEGER NOT NULL,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "hiddenAt" DOUBLE PRECISION,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CampaignGm" (
    "campaignId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "CampaignGm_pkey" PRIMARY KEY ("campaignId","userId")
);

-- CreateTable
CREATE TABLE "ChannelBinding" (
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "campaignId" TEXT NOT NULL,

    CONSTRAINT "ChannelBinding_pkey" PRIMARY KEY ("guildId","channelId")
);

-- CreateTable
CREATE TABLE "Character" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "dueAt" DOUBLE PRECISION,
    "data" TEXT NOT NULL,

    CONSTRAINT "Character_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Item" (
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Item_pkey" PRIMARY KEY ("campaignId","characterId","position")
);

-- CreateTable
CREATE TABLE "KnownSpell" (
    "campaignId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "spellId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "KnownSpell_pkey" PRIMARY KEY ("campaignId","characterId","position")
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

    CONSTRAINT "Spell_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Picture" (
    "campaignId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "storedAt" DOUBLE PRECISION NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("campaignId","id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "campaignId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("campaignId","userId")
);

-- Each server becomes its own default campaign. Start-up then upgrades its records, which moves characters and spells to their tables.
INSERT INTO "Campaign" ("id", "guildId", "revision", "dataVersion") SELECT "id", "id", "revision", 1 FROM "Guild";

-- CreateIndex
CREATE INDEX "Upload_at_idx" ON "Upload"("at");

-- CreateIndex
CREATE UNIQUE INDEX "Campaign_guildId_name_key" ON "Campaign"("guildId", "name");

-- CreateIndex
CREATE INDEX "ChannelBinding_campaignId_idx" ON "ChannelBinding"("campaignId");

-- CreateIndex
CREATE INDEX "Character_ownerId_idx" ON "Character"("ownerId");

-- CreateIndex
CREATE INDEX "Character_dueAt_campaignId_idx" ON "Character"("dueAt", "campaignId");

-- AddForeignKey
ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CampaignGm" ADD CONSTRAINT "CampaignGm_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChannelBinding" ADD CONSTRAINT "ChannelBinding_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChannelBinding" ADD CONSTRAINT "ChannelBinding_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Item" ADD CONSTRAINT "Item_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "KnownSpell" ADD CONSTRAINT "KnownSpell_campaignId_characterId_fkey" FOREIGN KEY ("campaignId", "characterId") REFERENCES "Character"("campaignId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Spell" ADD CONSTRAINT "Spell_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Picture" ADD CONSTRAINT "Picture_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Record" ADD CONSTRAINT "Record_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

COMMENT ON TABLE "Guild" IS '2';
COMMIT;
