import { Labelled } from './Labelled';

export type Option = readonly [value: string, label: string];

interface Props {
  label: string;
  value: string;
  options: readonly Option[];
  onChange(value: string): void;
}

export const Select = ({ label, value, options, onChange }: Props) => (
  <Labelled label={label}>
    {(id) => (
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    )}
  </Labelled>
);
