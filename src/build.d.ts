/** Names this build. Snapshots made by another build are thrown away. */
declare const __BUILD__: string;

/** The `.po` files, joined by part and language. See `scripts/catalogs-plugin.mjs`. */
declare module 'virtual:catalogs' {
  const catalogs: Record<string, () => Promise<{ messages: import('@lingui/core').Messages }>>;
  export default catalogs;
}
