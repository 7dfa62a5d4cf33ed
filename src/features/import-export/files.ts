/** A name that every system takes, such as "cicatriz-arroyo-rojo-2026-03-01.json". */
export function fileName(subject: string, extension: string): string {
  const slug =
    subject
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g) ?? [];
  const today = new Date().toLocaleDateString('sv');
  return `${['cicatriz', ...slug.slice(0, 6), today].join('-')}.${extension}`;
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
