// Buttons that show what is chosen, and open a list to change it.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { FAME_TO_OPEN } from '../../../../engine/chunkey/gauntlet.ts';
import { FIELDS, SPEARS, type SpearKind, STONES, type StoneKind } from '../../../../engine/chunkey/roster.ts';
import { chunkey as t } from '../../../texts/chunkey.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { fame } from '../cabinet/record.ts';
import { chooseField, chooseGear, chosenField, chosenGear, type Kit } from '../choices.ts';
import { FieldPicture, SpearPicture, StonePicture } from './pictures.tsx';

interface PickerProps {
  readonly title: string;
  readonly chosen: string;
  readonly picture: ComponentChildren;
  /** A saved match keeps what it began with. */
  readonly isUnderWay: boolean;
  readonly children: ComponentChildren;
}

function Picker({ title, chosen, picture, isUnderWay, children }: PickerProps) {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button class="chunkey-row" tone="cream" size="small" onClick={() => setOpen(true)}>
        {picture}
        <span class="grow">
          <span class="soft">{isUnderWay ? t().forNextMatch(title) : title}</span> {chosen}
        </span>
        <Icon name="next" />
      </Button>
      {isOpen && (
        <Dialog class="chunkey-picker" title={title} onClose={close}>
          {children}
          <Button tone="green" icon="check" onClick={close}>
            {t().done}
          </Button>
        </Dialog>
      )}
    </>
  );
}

interface OptionProps {
  readonly name: string;
  readonly hint: string;
  readonly isChosen: boolean;
  /** The fame that would open it, while it is closed. */
  readonly needs?: number | undefined;
  readonly onChoose: () => void;
  readonly children: ComponentChildren;
}

function Option({ name, hint, isChosen, needs, onChoose, children }: OptionProps) {
  return (
    <Button
      class="chunkey-row"
      tone="cream"
      size="small"
      aria-pressed={isChosen}
      aria-disabled={needs !== undefined}
      primary={isChosen}
      onClick={needs === undefined ? onChoose : undefined}
    >
      {children}
      <span class="grow">
        {name} <span class="soft">{hint}</span>{' '}
        {needs !== undefined && <span class="chunkey-needs">{t().opensAt(needs)}</span>}
      </span>
      {(isChosen || needs !== undefined) && <Icon name={isChosen ? 'check' : 'lock'} />}
    </Button>
  );
}

export function GearButton({
  kit,
  isUnderWay = false,
}: {
  readonly kit: Kit;
  readonly isUnderWay?: boolean;
}) {
  const { stone, spear } = chosenGear(kit);
  const optionOf = (kind: StoneKind | SpearKind) => ({
    hint: t().gearHints[kind],
    isChosen: kind === stone || kind === spear,
    needs: fame() < FAME_TO_OPEN[kind] ? FAME_TO_OPEN[kind] : undefined,
  });
  return (
    <Picker
      title={t().kits[kit]}
      chosen={`${t().stones[stone]} · ${t().spears[spear]}`}
      picture={[<StonePicture key="stone" kind={stone} />, <SpearPicture key="spear" kind={spear} />]}
      isUnderWay={isUnderWay}
    >
      <h3>{t().stone}</h3>
      {STONES.map((kind) => (
        <Option
          key={kind}
          name={t().stones[kind]}
          {...optionOf(kind)}
          onChoose={() => chooseGear(kit, { stone: kind })}
        >
          <StonePicture kind={kind} />
        </Option>
      ))}
      <h3>{t().spear}</h3>
      {SPEARS.map((kind) => (
        <Option
          key={kind}
          name={t().spears[kind]}
          {...optionOf(kind)}
          onChoose={() => chooseGear(kit, { spear: kind })}
        >
          <SpearPicture kind={kind} />
        </Option>
      ))}
      <p class="soft">{t().ownFame(fame())}</p>
    </Picker>
  );
}

export function FieldButton({
  isUnderWay,
  onChange,
}: {
  readonly isUnderWay: boolean;
  readonly onChange: () => void;
}) {
  const chosen = chosenField();
  return (
    <Picker
      title={t().ground}
      chosen={t().fields[chosen]}
      picture={<FieldPicture field={chosen} />}
      isUnderWay={isUnderWay}
    >
      {FIELDS.map((field) => (
        <Option
          key={field}
          name={t().fields[field]}
          hint={t().fieldHints[field]}
          isChosen={field === chosen}
          onChoose={() => {
            chooseField(field);
            onChange();
          }}
        >
          <FieldPicture field={field} />
        </Option>
      ))}
    </Picker>
  );
}
