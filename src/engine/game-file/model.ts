import { formulaOf, isTrue, type Formula } from './datum';
import { Fault, unknown, type Path } from './fault';
import { compileFormula, type Names } from './formula';
import { compileInputs } from './inputs';
import { GAME_LIMITS } from './limits';
import { onceEach } from './once-each';
import type { Compiler, Condition, Model, Track } from './parts';
import type { FormulaText } from './schema';
import { sheetFunctions } from './sheet-functions';
import { labelFor } from './texts';
import { compileTrack, checkOverflows } from './tracks';

/** A field may share its name with a track, whose maximum it is. No other two things may, nor a stored name. */
function checkNames({ definition }: Compiler): void {
  const taken = new Map<string, string>();
  for (const part of ['fields', 'values', 'tracks', 'conditions'] as const) {
    for (const [name, thing] of Object.entries(definition[part] ?? {})) {
      const was = thing && typeof thing === 'object' && 'was' in thing ? thing.was : undefined;
      for (const claim of [name, `${part} ${was ?? name}`]) {
        const other = taken.get(claim);
        if (other && !(other === 'fields' && part === 'tracks'))
          throw new Fault([part, name], 'nameTaken', { name: was ?? name });
        taken.set(claim, part);
      }
    }
  }
}

/** The operations that it takes to work out a whole sheet. */
const costOfModel = ({ tracks, conditions }: Model) =>
  [
    ...[...tracks.values()].flatMap((one) => [
      one.value,
      one.min,
      one.ceiling,
      one.until,
      one.show,
      one.penalty,
      ...one.rows.map(({ size }) => size),
    ]),
    ...[...conditions.values()].flatMap((one) => [one.holds, one.until, one.show, one.penalty]),
  ].reduce((total, formula) => total + (formula?.cost ?? 0), 0);

/** Compiles the fields, values, tracks and conditions, whose formulas may name each other in any order. */
export function compileModel(compiler: Compiler): Model {
  checkNames(compiler);
  const { definition, texts, key } = compiler;
  const entriesOf = <T>(part: Record<string, T> = {}) => new Map(Object.entries(part));
  const [values, trackParts, conditionParts] = [
    entriesOf(definition.values),
    entriesOf(definition.tracks),
    entriesOf(definition.conditions),
  ];
  const fields = compileInputs(compiler, definition.fields, 'profile', ['fields']);
  const fieldFormulas = new Map(
    fields.map(({ name, read, choice, words }) => [
      name,
      Object.assign(
        formulaOf(1, ({ sheet }) => read(sheet.profile)),
        { choice, words },
      ),
    ]),
  );
  const all = [
    ...new Set([...fieldFormulas.keys(), ...values.keys(), ...trackParts.keys(), ...conditionParts.keys()]),
  ];

  const formula = (text: FormulaText, path: Path) => compileFormula(text, names, path);
  const optional = (text: FormulaText | undefined, ...path: Path) =>
    text === undefined ? undefined : formula(text, path);
  const track: (name: string, path: Path) => Track = onceEach((name) => {
    const field = fieldFormulas.get(name);
    // In a track's own measures, its name is the field's, or else its maximum. So is `maximum` of it.
    const own = (max?: Formula): Names => ({
      find: (one, path) => (one === name && (field ?? max)) || names.find(one, path),
      sheetFunctions: sheetFunctions([...trackParts.keys()], (one, path) =>
        one === name && max ? { key: '', rows: [], ceiling: max } : track(one, path),
      ),
    });
    return compileTrack(compiler, name, (text, path, max) => compileFormula(text, own(max), path), field);
  });
  const meaning = onceEach((name): Formula => {
    if (trackParts.has(name)) return Object.assign(track(name, ['tracks', name]).value, { isTrack: true });
    const value = values.get(name);
    if (value !== undefined)
      return formula(typeof value === 'object' ? value.formula : value, ['values', name]);
    const part = conditionParts.get(name);
    const [when, stored] = [optional(part?.when, 'conditions', name, 'when'), key(part?.was ?? name)];
    return (
      fieldFormulas.get(name) ??
      formulaOf(1 + (when?.cost ?? 0), (env) => env.sheet.flag[stored] === true || isTrue(when?.(env)))
    );
  });
  const names: Names = {
    find(name, path) {
      if (!all.includes(name)) throw unknown(path, 'name', name, all);
      return meaning(name, path);
    },
    sheetFunctions: sheetFunctions([...trackParts.keys()], track),
  };

  const tracks = [...trackParts].map(([name, { until, show, penalty }]): Track => {
    const at = (text: FormulaText | undefined, last: string) => optional(text, 'tracks', name, last);
    return {
      ...track(name, []),
      until: at(until, 'until'),
      show: at(show, 'show'),
      penalty: at(penalty, 'penalty'),
    };
  });
  const conditions = [...conditionParts].map(([name, part]): Condition => {
    const at = (last: 'until' | 'show' | 'penalty') => optional(part?.[last], 'conditions', name, last);
    const stored = key(part?.was ?? name);
    texts.add(`state.${stored}`, part?.label ?? labelFor(name));
    const means = part?.means ?? (name === 'dead' ? name : undefined);
    const group = part?.group && compiler.phrase(part.group);
    return {
      name,
      key: stored,
      label: compiler.phrase(part?.label ?? labelFor(name)),
      holds: meaning(name, []),
      until: at('until'),
      show: at('show'),
      penalty: at('penalty'),
      means,
      group,
    };
  });
  for (const [name, value] of values)
    texts.add(`field.${key(name)}`, (typeof value === 'object' && value.label) || labelFor(name));

  const byName = <T extends { name: string }>(list: T[]) => new Map(list.map((one) => [one.name, one]));
  const model = {
    formula,
    fields,
    tracks: byName(tracks),
    conditions: byName(conditions),
    names: new Map(all.map((name) => [name, meaning(name, [])])),
  };
  checkOverflows(model);
  if (costOfModel(model) > GAME_LIMITS.sheetSteps)
    throw new Fault([tracks.length ? 'tracks' : 'conditions'], 'costlySheet', {
      max: GAME_LIMITS.sheetSteps,
    });
  return model;
}
