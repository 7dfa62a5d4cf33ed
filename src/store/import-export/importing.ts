import { refuse, type Refusal } from '../../engine/note';
import { looksLikeJson, readBackup, type Backup } from '../../storage/backup';
import { decodeFile } from '../../storage/decoding';
import { IMPORT_LIMITS, MEGABYTE } from '../../storage/limits';
import { readSpreadsheet, type Spreadsheet } from '../../storage/spreadsheets/reader';
import type { Words } from '../../storage/spreadsheets/words';
import { codeIn } from '../../sync/invitation';

export type { Backup, Spreadsheet, Words };
export type Found = { kind: 'backup'; backup: Backup } | { kind: 'invitation'; code: string } | Spreadsheet;

const TOO_BIG = refuse('too-big', { max: IMPORT_LIMITS.fileMegabytes });
const MOST_BYTES = IMPORT_LIMITS.fileMegabytes * MEGABYTE;

/** Takes off the fence that a chat puts round a block of text. Its line stays, so that line numbers hold. */
function unfenced(text: string): string {
  const inner = text.trimEnd().endsWith('```') && /^\s*```\w*/.exec(text);
  return inner ? text.slice(inner[0].length, text.lastIndexOf('```')) : text;
}

/** Works out what a text is, and reads it. Nothing changes until the user confirms. */
export function recognise(given: string, words: Words): Found | Refusal {
  if (given.length > MOST_BYTES) return TOO_BIG;
  const text = unfenced(given);
  if (!text.trim()) return refuse('empty');
  if (looksLikeJson(text)) {
    const backup = readBackup(text);
    return 'refused' in backup ? backup : { kind: 'backup', backup };
  }
  const code = /^\S+#\/join\//.test(text.trim().slice(0, 2000)) && codeIn(text);
  return code ? { kind: 'invitation', code } : readSpreadsheet(text, words);
}

export async function recogniseFile(file: Blob, words: Words): Promise<Found | Refusal> {
  if (file.size > MOST_BYTES) return TOO_BIG;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse('unreadable');
  const text = decodeFile(new Uint8Array(bytes), IMPORT_LIMITS.spreadsheetMegabytes * MEGABYTE);
  return typeof text === 'string' ? recognise(text, words) : text;
}
