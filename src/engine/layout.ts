import type { Note, Tone, Values } from './note';

export interface Tag extends Note {
  tone: Tone;
}

/** What a card on the board, or the top of a sheet, shows. */
export interface Summary {
  value: number;
  max?: number;
  unit: string;
  /** How much is left, from 0 to 1. */
  health: number;
  /** How much of the bar is shaded by a second kind of damage. */
  shaded?: number;
  boxes: readonly string[];
  penalties: readonly (Note & { amount: number })[];
  tags: readonly Tag[];
  /** Out of the fight. */
  down: boolean;
}

/** What a game adds to the parts that every sheet has. It is data, and `ui/` draws it. */
export interface Layout {
  /** The figures that a hit is checked against, and anything else worth a line. A line may have several parts. */
  lines: readonly (readonly Note[])[];
  /** What is printed beside a box's name. */
  boxHints?: Record<string, string>;
  /** By a mark's id: the game's action that has a button on that mark. */
  markActions?: Record<string, { label: Note; name: string; values: Values }>;
}
