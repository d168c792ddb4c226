// What stands before each kind of match.
import { useState } from 'preact/hooks';
import type { ChunkeyChallenge } from '../../../../engine/chunkey/challenge.ts';
import type { Rung } from '../../../../engine/chunkey/gauntlet.ts';
import { isLevel } from '../../../../engine/chunkey/levels.ts';
import type { Level } from '../../../../engine/chunkey/roster.ts';
import { TitlePanel } from '../../../play/action/panels.tsx';
import { ToBeat } from '../../../play/challenge/to-beat.tsx';
import { StartOverDialog } from '../../../play/play-frame.tsx';
import { chunkeyCabinet as names } from '../../../texts/arcade.ts';
import { chunkey as t } from '../../../texts/chunkey.ts';
import { play } from '../../../texts/first.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Choice } from '../../../ui/controls/choice.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { FOR_TWO, GAUNTLET, HELP } from '../addresses.ts';
import { BOUT_FOR_TWO } from '../bouts.ts';
import { cabinet } from '../cabinet/cabinet.tsx';
import { bestResults, formatScores, rungResults } from '../cabinet/record.ts';
import type { ChunkeyController } from '../controller.ts';
import { TuningButton } from '../hud.tsx';
import { chosenLevel, saved } from '../saved-match.ts';
import { tuning } from '../tuning.ts';
import { opponentName } from '../words.ts';
import { FieldButton, GearButton } from './pickers.tsx';
import { FieldPicture, OpponentBadge, TWO_PLAYERS } from './pictures.tsx';
import './menus.css';

interface Props {
  readonly controller: ChunkeyController;
}

export function Title({ controller }: Props) {
  const { bout } = controller;
  if (bout.rung) return <RungTitle controller={controller} rung={bout.rung} />;
  return bout === BOUT_FOR_TWO ? (
    <TitleForTwo controller={controller} />
  ) : (
    <PlainTitle controller={controller} />
  );
}

function panelOf(controller: ChunkeyController) {
  const { loop, bout } = controller;
  const unfinished = bout.slot.value;
  return {
    sitting: loop.sitting,
    helpHref: HELP,
    tools: bout.isTunable && <TuningButton controller={controller} />,
    unfinished: unfinished && formatScores(unfinished.scores),
    keys: t().keys,
  };
}

function PlainTitle({ controller }: Props) {
  const [panel, level] = [panelOf(controller), chosenLevel()];
  const best = bestResults.value[level];
  // The tick is always on the opponent that the green button plays, so choosing another gives up a saved match.
  const [asked, setAsked] = useState<Level>();
  const change = (chosen: Level): void => saved.update(() => ({ level: chosen, unfinished: null }));
  const choose = (chosen: Level): void => {
    if (chosen !== level) (panel.unfinished ? setAsked : change)(chosen);
  };
  const ways = (
    <div class="row chunkey-ways">
      <Button size="small" icon="trophy" href={GAUNTLET}>
        {t().gauntlet}
      </Button>
      <Button size="small" icon={TWO_PLAYERS} href={FOR_TWO}>
        {t().twoPlayers}
      </Button>
    </div>
  );
  return (
    <>
      <TitlePanel {...panel} title={cabinet.text().title} below={ways}>
        <p class="chunkey-history">{t().history}</p>
        <p class="chunkey-note soft well">{t().note}</p>
        <Choice label={t().opponent} value={level} options={names().levels} onChange={choose} />
        {tuning.isChanged || controller.bout.slot.value?.isTuned ? (
          <p class="soft">{t().tuned}</p>
        ) : (
          best && <p class="soft">{play().best(formatScores(best))}</p>
        )}
      </TitlePanel>
      {asked && panel.unfinished && (
        <StartOverDialog
          onConfirm={() => {
            change(asked);
            setAsked(undefined);
          }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

function RungTitle({ controller, rung: { number, rival, field, key } }: Props & { readonly rung: Rung }) {
  const panel = panelOf(controller);
  const best = rungResults.value[key];
  return (
    <TitlePanel {...panel} title={t().rung(number)}>
      <Facts opponent={rival} field={field} />
      <GearButton kit="own" isUnderWay={panel.unfinished !== undefined} />
      {best && <p class="soft">{play().best(formatScores(best))}</p>}
    </TitlePanel>
  );
}

function TitleForTwo({ controller }: Props) {
  const panel = panelOf(controller);
  const isUnderWay = panel.unfinished !== undefined;
  return (
    <TitlePanel {...panel} title={t().twoPlayers} keys={t().keysForTwo}>
      <p class="chunkey-history">{t().howForTwo}</p>
      <FieldButton isUnderWay={isUnderWay} onChange={() => controller.loop.showDemonstration()} />
      <GearButton kit="left" isUnderWay={isUnderWay} />
      <GearButton kit="right" isUnderWay={isUnderWay} />
    </TitlePanel>
  );
}

/** A link skips the title, so this says what the title would have. */
export function Welcome({
  toBeat,
  onPlay,
}: {
  readonly toBeat: ChunkeyChallenge;
  readonly onPlay: () => void;
}) {
  return (
    <Dialog class="chunkey-welcome chunkey-picker" title={cabinet.text().title}>
      <p class="chunkey-history">{t().history}</p>
      <p class="chunkey-note soft well">{t().note}</p>
      <Facts {...toBeat} />
      <ToBeat>{formatScores(toBeat.scores)}</ToBeat>
      <Button tone="green" size="large" icon="play" primary onClick={onPlay}>
        {play().play}
      </Button>
    </Dialog>
  );
}

function Facts({ opponent, field }: Pick<ChunkeyChallenge, 'opponent' | 'field'>) {
  return (
    <>
      <div class="chunkey-fact">
        <OpponentBadge opponent={opponent} />
        <p>
          {opponentName(opponent)}{' '}
          <span class="soft">{isLevel(opponent) ? t().sides[1] : t().rivalStyles[opponent]}</span>
        </p>
      </div>
      <div class="chunkey-fact">
        <FieldPicture field={field} />
        <p>
          {t().fields[field]} <span class="soft">{t().fieldHints[field]}</span>
        </p>
      </div>
    </>
  );
}
