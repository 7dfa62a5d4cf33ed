import { useState } from 'react';
import { initialValues, readFields, type Field, type Problems } from '../../engine/fields';
import type { Value, Values } from '../../engine/note';

export interface Form {
  fields: readonly Field[];
  /** Exactly what has been typed. A problem never clears it. */
  typed: Values;
  problems: Problems;
  /** The values, while all of them are good. */
  values?: Values;
  set(key: string, value: Value): void;
  /** Gives the values, or else shows each problem beside its field. */
  check(): Values | undefined;
  complain(problems: Problems): void;
}

export function useForm(
  fieldsFor: readonly Field[] | ((typed: Values) => readonly Field[]),
  initial: Values = {},
): Form {
  const [entered, setEntered] = useState(initial);
  const [problems, complain] = useState<Problems>({});
  const fields = typeof fieldsFor === 'function' ? fieldsFor(entered) : fieldsFor;
  const typed = { ...initialValues(fields), ...entered };
  const read = readFields(fields, typed);
  const values = Object.keys(read.problems).length ? undefined : read.values;
  return {
    fields,
    typed,
    problems,
    values,
    complain,
    set(key, value) {
      const filled = fields.find((field) => field.key === key)?.fills?.({ ...typed, [key]: value });
      const changes = { [key]: value, ...filled };
      setEntered((old) => ({ ...old, ...changes }));
      complain((old) => Object.fromEntries(Object.entries(old).filter(([name]) => !(name in changes))));
    },
    check() {
      // An aid is not stored, but letters in one are still a mistake.
      const { problems } = readFields(
        fields.map((field) => ({ ...field, aid: false })),
        typed,
      );
      complain(problems);
      return Object.keys(problems).length ? undefined : values;
    },
  };
}

/** What the user changed since the form opened. Saving only that keeps another device's edits. */
export const changedSince = (opened: Values, values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== opened[key]));
