import { isPiece, protectionAt, woundsAt, type Armour, type Spot } from '../../engine/armour/model';
import { useText } from '../../ui/i18n/text';
import styles from './piece-list.module.css';

/** Every segment by name, with the pieces on it, and then what is held: for paper, where nothing can be tapped. */
export function PieceList({ armour }: { armour: Armour }) {
  const t = useText();
  const row = (name: string, spot: Spot, wounds = 0) => {
    const { items, rd, integrity, full } = protectionAt(armour, spot);
    return (
      <tr key={JSON.stringify(spot)}>
        <th scope="row">{name}</th>
        <td>{'segment' in spot && (items.map((item) => item.name).join(' + ') || t('arBare'))}</td>
        <td>{items.length > 0 && `RD ${rd} · ${t('arIntegrity', { integrity, full })}`}</td>
        <td>{wounds > 0 && `${t('field.wounds')} ${wounds}`}</td>
      </tr>
    );
  };
  return (
    <table className={styles.pieces}>
      <tbody>
        {armour.segments.map((segment) =>
          row(t.named('segment', segment), { segment }, woundsAt(armour, segment)),
        )}
        {armour.items.map((item) => !isPiece(item) && !item.stowed && row(item.name, { item: item.id }))}
      </tbody>
    </table>
  );
}
