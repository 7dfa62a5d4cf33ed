import { MAX_LAYERS, type Design } from '../../engine/armour/model';
import { Icon } from '../../ui/controls/Icon';
import { useText } from '../../ui/i18n/text';

type Layers = NonNullable<Design['layers']>;

export function LayerList({
  layers,
  materials,
  onChange,
}: {
  layers: Layers;
  materials: Design[];
  onChange(layers: Layers): void;
}) {
  const t = useText();
  const room = layers.length < MAX_LAYERS;
  return (
    <fieldset className="stack">
      <legend>
        <small>{t('layers')}</small>
      </legend>
      {layers.map((layer, n) => (
        <div key={n} className="row">
          <span className="grow">
            {layer.name}{' '}
            <small>
              RD {layer.rd} · {t('field.integrity')} {layer.integrity}
            </small>
          </span>
          <button
            type="button"
            className="quiet"
            aria-label={`${t('takeOff')}: ${t('layerName', { n: n + 1 })}`}
            onClick={() => onChange(layers.toSpliced(n, 1))}
          >
            <Icon name="close" size={18} />
          </button>
        </div>
      ))}
      <div className="row">
        {materials.map(({ name, rd, integrity }) => (
          <button
            key={name}
            type="button"
            disabled={!room}
            onClick={() => onChange([...layers, { name, rd, integrity }])}
          >
            {t('addLayer')}: {name}
          </button>
        ))}
      </div>
      {!materials.length && <small>{t('noMaterials')}</small>}
    </fieldset>
  );
}
