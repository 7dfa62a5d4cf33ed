import { useLoading } from './on-demand';

/**
 * A hook for code that a quiet screen does not draw, but that must be at hand the moment it is wanted. It loads
 * after the first paint of whatever calls the hook.
 */
export function loadedSoon<T>(load: () => Promise<T>) {
  let loaded: T | undefined;
  return function useLoaded(): T | undefined {
    useLoading(loaded !== undefined, async () => (loaded = await load()));
    return loaded;
  };
}
