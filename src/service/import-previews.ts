import { Refusal } from '../rules/refusal.js';
import type { ActionContext, Caller } from './state/context.js';
import { newId } from './state/ids.js';
import { requireGm } from './lookup/characters.js';
import type { AllRecords } from './state/records.js';
import type { Service } from './service.js';
import type { UploadedFile } from './imports/format.js';

// A preview is a small record of a GM's choices. Its file is stored apart, so that no cache holds it.

export type Preview = AllRecords['preview'];

export const PREVIEW_LIFE_MS = 86_400_000;

const gone = (): Refusal =>
  new Refusal(
    'That preview has been used or replaced, or is over a day old. Attach the file again.',
    '/help',
  );

export function requirePreview(game: ActionContext, id: string): Preview {
  requireGm(game, 'import a file');
  const preview = game.records.preview.get(id);
  if (preview?.userId !== game.userId || game.now - preview.startedAt > PREVIEW_LIFE_MS) throw gone();
  return preview;
}

/** A GM has one preview at a time. `of` says what the file is a list of. */
export async function openPreview(
  service: Service,
  caller: Caller,
  of: string,
  file: UploadedFile,
): Promise<Preview> {
  const { userId } = caller;
  const { campaignId, preview } = await service.updateConversation(caller, (game) => {
    for (const old of game.records.preview.peekAll()) {
      if (old.userId === userId || game.now - old.startedAt > PREVIEW_LIFE_MS)
        game.records.preview.delete(old.id);
    }
    const opened = { id: newId(), userId, startedAt: game.now, of, filename: file.name, choices: {} };
    return { campaignId: game.campaignId, preview: game.records.preview.put(opened) };
  });
  await service.uploads.put({ campaignId, userId, id: preview.id, at: preview.startedAt, bytes: file.bytes });
  return preview;
}

export async function fileOf(service: Service, campaignId: string, preview: Preview): Promise<UploadedFile> {
  const upload = await service.uploads.get(campaignId, preview.userId);
  if (upload?.id !== preview.id) throw gone();
  return { name: preview.filename, bytes: upload.bytes };
}

/** Choices stay in the order made. Another sheet or header has other columns, so those start afresh. */
export function choose(preview: Preview, key: string, value: string): Preview {
  const resetsColumns = key === 'sheet' || key === 'header';
  const kept = Object.entries(preview.choices).filter(
    ([old]) => old !== key && !(resetsColumns && /^c\d/.test(old)),
  );
  preview.choices = Object.fromEntries([...kept, [key, value]]);
  return preview;
}

export async function closePreview(service: Service, caller: Caller, id: string): Promise<void> {
  const campaignId = await service.updateConversation(caller, (game) => {
    if (game.records.preview.peek(id)?.userId === caller.userId) game.records.preview.delete(id);
    return game.campaignId;
  });
  await service.uploads.delete({ campaignId, userId: caller.userId, id });
}
