import { X } from 'lucide-react';
import { useState } from 'react';
import { designFrom, shieldFigures, valuesOf } from '../../engine/armour/designs';
import { misdesign } from '../../engine/armour/layering';
import { MAX_LAYERS, PIECE_KINDS, type Design } from '../../engine/armour/model';
import { flag } from '../../engine/fields';
import type { Note, Values } from '../../engine/note';
import { saveDesigns, useDesigns } from '../../store/catalogue';
import { Check } from '../../ui/controls/Fields';
import { useForm } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { useText } from '../../ui/i18n/text';
import styles from './armour.module.css';
import { designFields } from './design-fields';

type Layers = NonNullable<Design['layers']>;

function LayerList({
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
            <X size={18} />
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

interface Props {
  /** The segments that it can cover. */
  body: readonly string[];
  design?: Design;
  /** Puts it on a sheet. Without this, it goes to the catalogue. */
  onEquip?(design: Design): Note | undefined;
}

export function DesignDialog({ body, design, onEquip }: Props) {
  const t = useText();
  const materials = useDesigns().filter(({ kind }) => kind === 'material');
  const fields = onEquip
    ? [...designFields(materials, 'sheet'), flag('keep')]
    : designFields(materials, 'catalogue');
  const form = useForm(fields, design && valuesOf(design));
  const [segments, setSegments] = useState(design?.segments ?? []);
  const [layers, setLayers] = useState(design?.layers ?? []);
  const { kind } = form.typed;

  function layer(next: Layers) {
    setLayers(next);
    for (const [key, value] of Object.entries(shieldFigures(next))) form.set(key, value);
  }
  const cover = (segment: string, on: boolean) =>
    setSegments(
      on ? [...(kind === 'loose' ? [] : segments), segment] : segments.filter((one) => one !== segment),
    );
  function submit(values: Values) {
    const made = designFrom(values, segments, layers);
    const refusal = misdesign(made)?.refused ?? onEquip?.(made);
    if (!refusal && (!onEquip || values.keep)) saveDesigns([made], onEquip ? undefined : design);
    return refusal;
  }

  return (
    <FormDialog
      title={design?.name ?? t('newDesign')}
      form={form}
      submit={t(onEquip ? 'putOn' : 'save')}
      onSubmit={submit}
    >
      {kind === 'shield' && <LayerList layers={layers} materials={materials} onChange={layer} />}
      {PIECE_KINDS.some((one) => one === kind) && (
        <fieldset className={styles.checks}>
          <legend>
            <small>{t('field.segments')}</small>
          </legend>
          {[...new Set([...body, ...segments])].map((segment) => (
            <Check
              key={segment}
              label={t.named('segment', segment)}
              checked={segments.includes(segment)}
              onChange={(on) => cover(segment, on)}
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}
