BEGIN;

-- CreateTable
CREATE TABLE "Guild" (
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "removedAt" DOUBLE PRECISION,

    CONSTRAINT "Guild_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Record" (
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "stamp" INTEGER NOT NULL,
    "dueAt" DOUBLE PRECISION,
    "data" TEXT NOT NULL,

    CONSTRAINT "Record_pkey" PRIMARY KEY ("guildId","kind","id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "guildId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "cause" TEXT NOT NULL,
    "group" INTEGER NOT NULL,
    "userId" TEXT,
    "channelId" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "mentions" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("guildId","seq")
);

-- CreateIndex
CREATE INDEX "Record_dueAt_guildId_idx" ON "Record"("dueAt", "guildId");

-- CreateIndex
CREATE INDEX "Entry_guildId_group_idx" ON "Entry"("guildId", "group");

-- CreateIndex
CREATE INDEX "Entry_guildId_channelId_seq_idx" ON "Entry"("guildId", "channelId", "seq");

-- CreateIndex
CREATE INDEX "Entry_guildId_userId_seq_idx" ON "Entry"("guildId", "userId", "seq");

-- CreateIndex
CREATE INDEX "Entry_at_idx" ON "Entry"("at");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_guildId_cause_key" ON "Entry"("guildId", "cause");

-- AddForeignKey
ALTER TABLE "Record" ADD CONSTRAINT "Record_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

COMMENT ON TABLE "Guild" IS '1';
COMMIT;
