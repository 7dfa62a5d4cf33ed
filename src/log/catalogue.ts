import { designSchema, type Design } from '../engine/armour/model';
import { byType, factKind, word } from '../engine/fact';

/** The user's own materials, pieces, suits and shields. It is one log, and its own table. */
export const CATALOGUE = 'catalogue';

export interface Catalogue {
  designs: readonly Design[];
  /** The last version of each design that was discarded, and has not been made again. */
  discarded?: readonly Design[];
}

/** A design is known by its kind and name, so importing one again replaces it. */
export const designKey = ({ kind, name }: { kind: string; name: string }) => `${kind} ${name.toLowerCase()}`;

export const designed = factKind(
  'catalogue.put',
  { design: designSchema },
  (catalogue: Catalogue, { design }) => {
    catalogue.designs = [...catalogue.designs.filter((old) => designKey(old) !== designKey(design)), design];
    catalogue.discarded &&= catalogue.discarded.filter((old) => designKey(old) !== designKey(design));
  },
);

export const discardedDesign = factKind(
  'catalogue.drop',
  { kind: word, name: word },
  (catalogue: Catalogue, fact) => {
    const design = catalogue.designs.find((old) => designKey(old) === designKey(fact));
    if (!design) return;
    catalogue.designs = catalogue.designs.filter((old) => old !== design);
    catalogue.discarded = [...(catalogue.discarded ?? []), design];
  },
);

export const CATALOGUE_FACTS = byType([designed, discardedDesign]);
