import { Fault, type Path } from './fault';

/** Builds each thing once, with what its first caller gives, and refuses one that needs itself. */
export function onceEach<T, Given extends unknown[]>(build: (name: string, ...given: Given) => T) {
  const built = new Map<string, T>();
  const chain: string[] = [];
  return (name: string, path: Path, ...given: Given): T => {
    if (chain.includes(name))
      throw new Fault(path, 'circular', { chain: [...chain.slice(chain.indexOf(name)), name].join(' → ') });
    if (!built.has(name)) {
      chain.push(name);
      built.set(name, build(name, ...given));
      chain.pop();
    }
    return built.get(name) as T;
  };
}
