import styles from './controls.module.css';

export function Check(props: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label className={styles.check}>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ target }) => props.onChange(target.checked)}
      />
      {props.label}
    </label>
  );
}
