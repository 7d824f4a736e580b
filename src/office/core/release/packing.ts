import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';

/** Stored as one text, data keeps its nulls and empty lists, which Firebase would drop. */
export const pack = (text: string): string => toBase64(gzipSync(strToU8(text)));

export const unpack = (packed: string): string => strFromU8(gunzipSync(fromBase64(packed)));
