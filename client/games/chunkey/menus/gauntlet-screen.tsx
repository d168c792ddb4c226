import {
  FAME_TO_OPEN,
  fameFor,
  isRungOpen,
  isWon,
  MOST_FAME,
  openedBetween,
  RUNGS,
  type Rung,
} from '../../../../engine/chunkey/gauntlet.ts';
import { chunkeyCabinet as names } from '../../../texts/arcade.ts';
import { chunkey as t } from '../../../texts/chunkey.ts';
import { common, play } from '../../../texts/first.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Columns } from '../../../ui/controls/columns.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { Screen } from '../../../ui/controls/screen.tsx';
import { HELP, HOME, rungHref } from '../addresses.ts';
import { fame, formatScores, rungResults } from '../cabinet/record.ts';
import { slotFor } from '../saved-match.ts';
import { gearName } from '../words.ts';
import { GearButton } from './pickers.tsx';
import { FieldPicture, OpponentBadge } from './pictures.tsx';
import './menus.css';

export const gauntlet = {
  levelCount: RUNGS.length,
  hrefOf: rungHref,
  nameOf: (number: number) => t().rung(number),
  current: () => RUNGS.find((rung) => !isWon(rung, rungResults.value))?.number ?? RUNGS.length,
  whyLocked(number: number) {
    const rung = RUNGS[number - 1];
    return rung && isRungOpen(rung, rungResults.value) ? undefined : t().winFirst(number - 1);
  },
};

export function GauntletScreen() {
  const [next] = openedBetween(fame(), MOST_FAME);
  return (
    <Screen
      title={t().gauntlet}
      parent={HOME}
      aside={<Button tone="cream" icon="help" label={common().help} href={HELP} />}
      fullWidth
    >
      <Columns
        head={
          <Panel class="chunkey-fame">
            <h2>
              <Icon name="trophy" /> {names().fame(fame())} <span class="soft">/ {MOST_FAME}</span>
            </h2>
            <p class="soft">
              {t().howFame} {next && t().nextGear(gearName(next), FAME_TO_OPEN[next])}
            </p>
            <GearButton kit="own" />
          </Panel>
        }
        foot={
          <Panel>
            <p class="soft">{t().invented}</p>
            <p class="chunkey-note soft well">{t().note}</p>
          </Panel>
        }
      >
        <ol class="chunkey-rungs stack">
          {RUNGS.map((rung) => (
            <RungRow key={rung.key} rung={rung} />
          ))}
        </ol>
      </Columns>
    </Screen>
  );
}

function RungRow({ rung }: { readonly rung: Rung }) {
  const { number, rival, field, key } = rung;
  const [best, unfinished] = [rungResults.value[key], slotFor(key).value];
  const isOpen = isRungOpen(rung, rungResults.value);
  const isNext = isOpen && !isWon(rung, rungResults.value);
  const result = unfinished
    ? `${play().continue} ${formatScores(unfinished.scores)}`
    : best && play().best(formatScores(best));
  return (
    <li>
      <Button
        class={`chunkey-row ${isNext ? 'chunkey-next' : ''}`}
        tone="cream"
        primary={number === gauntlet.current()}
        {...(isOpen ? { href: rungHref(number) } : { 'aria-disabled': true })}
      >
        <OpponentBadge opponent={rival} />
        <FieldPicture field={field} />
        <span class="grow">
          {number}. {t().rivals[rival]}{' '}
          <span class="soft">{[t().fields[field], result].filter(Boolean).join(' · ')}</span>
        </span>
        {isOpen && !isNext ? (
          <span class="badge tone-gold">
            <span aria-hidden="true">+{fameFor(best)}</span>
            <span class="visually-hidden">{names().fame(fameFor(best))}</span>
          </span>
        ) : (
          <Icon name={isOpen ? 'play' : 'lock'} />
        )}
        {!isOpen && <span class="visually-hidden">{play().locked}</span>}
      </Button>
    </li>
  );
}
