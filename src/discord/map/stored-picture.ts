import { loadImage, type Image } from '@napi-rs/canvas';
import { imageMeta } from 'image-meta';

/**
 * Decodes a stored picture, or gives null and the map is drawn without it. One that came in a campaign's
 * file was never scaled here, so it may be anything.
 */
export async function decodeStored(
  bytes: Uint8Array | undefined,
  longestSide: number,
): Promise<Image | null> {
  if (!bytes || Buffer.from(bytes.subarray(0, 4)).toString() !== 'RIFF') return null;
  try {
    const { width, height } = imageMeta(bytes);
    return Math.max(width, height) <= longestSide ? await loadImage(Buffer.from(bytes)) : null;
  } catch {
    return null;
  }
}
