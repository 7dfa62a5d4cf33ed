import type { Design } from '../engine/armour/model';
import type { Fact } from '../engine/fact';
import { CATALOGUE, designed, discardedDesign } from '../log/catalogue';
import { perform } from './gestures';
import { useView } from './logs';

const NONE: readonly Design[] = [];

export const useDesigns = () => useView(CATALOGUE)?.catalogue?.designs ?? NONE;

const write = (action: string, facts: Fact[]) =>
  perform((gesture) => gesture.write(CATALOGUE, CATALOGUE, { action, facts, notes: [] }));

const discarding = ({ kind, name }: Design) => discardedDesign({ kind, name });

export const saveDesigns = (designs: readonly Design[], replaced?: Design) =>
  write('design', [
    ...(replaced ? [discarding(replaced)] : []),
    ...designs.map((design) => designed({ design })),
  ]);

export const discardDesign = (design: Design) => write('scrap', [discarding(design)]);
