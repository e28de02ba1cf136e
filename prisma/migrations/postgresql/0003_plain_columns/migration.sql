BEGIN;

-- DropIndex
DROP INDEX "Character_ownerId_idx";

-- AlterTable
ALTER TABLE "Character" ALTER COLUMN "dueAt" SET DATA TYPE BIGINT;

-- AlterTable
ALTER TABLE "Entry" ALTER COLUMN "at" SET DATA TYPE BIGINT;

-- AlterTable
ALTER TABLE "Item" DROP COLUMN "kind",
DROP COLUMN "name";

-- AlterTable
ALTER TABLE "KnownSpell" DROP COLUMN "spellId";

-- AlterTable
ALTER TABLE "Record" ALTER COLUMN "dueAt" SET DATA TYPE BIGINT;

-- AlterTable
ALTER TABLE "Spell" DROP COLUMN "level",
DROP COLUMN "name",
DROP COLUMN "school";

COMMENT ON TABLE "Guild" IS '3';
COMMIT;
