export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
