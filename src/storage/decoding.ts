import { refuse, type Refusal } from '../engine/note';

/** Bytes 0x80 to 0xFF of code page 850, which Excel's "CSV (MS-DOS)" writes and browsers do not know. */
const DOS_HIGH =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

// Without `stream`, Node 20 reads windows-1252 as Latin-1.
const decodeAs = (label: string, bytes: Uint8Array) => new TextDecoder(label).decode(bytes, { stream: true });

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** In the right encoding, the bytes above ASCII are mostly accents in words, and no capital follows a small letter. */
const plausibility = (text: string) =>
  2 * count(text, /[áéíóúüñ]/g) +
  count(text, /[ÁÉÍÓÚÑ¿¡çàèòïäöâêôãõß]|[–’](?=\w)/g) -
  3 * count(text, /\p{Ll}[ÁÉÍÓÚÑ]/gu);

function decodeLegacy(bytes: Uint8Array): string {
  const dos = Array.from(bytes, (byte) => DOS_HIGH[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  const readings = [decodeAs('windows-1252', bytes), decodeAs('macintosh', bytes), dos];
  return readings.reduce((best, text) => (plausibility(text) > plausibility(best) ? text : best));
}

function utf16Of(bytes: Uint8Array): string | undefined {
  const [a, b] = bytes;
  if (a === 0xff && b === 0xfe) return 'utf-16le';
  if (a === 0xfe && b === 0xff) return 'utf-16be';
  const start = [...bytes.subarray(0, 200)];
  const mostlyZero = (side: number) =>
    start.filter((byte, n) => n % 2 === side && !byte).length > start.length / 3;
  return mostlyZero(1) ? 'utf-16le' : mostlyZero(0) ? 'utf-16be' : undefined;
}

const startsWith = (bytes: Uint8Array, ...magic: number[]) => magic.every((byte, n) => bytes[n] === byte);

/** A file's text, in whichever encoding a spreadsheet or an editor saved it. */
export function decodeFile(bytes: Uint8Array, legacyLimit: number): string | Refusal {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    return refuse('workbook');
  const utf16 = utf16Of(bytes);
  let text;
  try {
    // As a stream, so that a file cut inside a character is still UTF-8, and is refused as cut.
    const decoder = new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 });
    text = decoder.decode(bytes, { stream: true });
    if (!/^\s*\{/.test(text)) decoder.decode();
  } catch {
    text = bytes.length > legacyLimit ? decodeAs('windows-1252', bytes) : decodeLegacy(bytes);
  }
  // Some programs pad a file with zeros, or end it with Ctrl-Z.
  let end = text.length;
  while (end && ['\0', '\x1a'].includes(text.charAt(end - 1))) end--;
  return text.lastIndexOf('\0', end - 1) >= 0 ? refuse('foreign') : text.slice(0, end);
}
