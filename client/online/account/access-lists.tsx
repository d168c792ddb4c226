// The pass's passkeys and devices, each of which can be shut out.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedDevice, ListedPasskey } from '../../../worker/players/types.ts';
import { access as t } from '../../texts/account.ts';
import { Button, type ButtonProps } from '../../ui/controls/button.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { formatLocalDates } from '../../ui/format.ts';
import { GLYPHS } from '../glyphs.ts';
import type { Reply } from '../request.ts';
import { removePasskey, signOutDevice, signOutOthers } from './access.ts';
import { RequestDialog } from './request-dialog.tsx';
import './account.css';

export function PasskeyList({ passkeys }: { readonly passkeys: readonly ListedPasskey[] }) {
  return (
    <ul class="access-list stack">
      {passkeys.map(({ id, domain, provider, isSynced, createdAtMs, usedAtMs }) => {
        const name = provider ?? t().passkey;
        const notes = [
          t().added(formatLocalDates(createdAtMs)),
          usedAtMs !== null && t().lastUsed(formatLocalDates(usedAtMs)),
          domain === location.hostname ? !isSynced && t().notSynced : t().onlyAt(domain),
        ];
        return (
          <Row key={id} name={name} notes={notes}>
            <ShutOutButton
              icon={GLYPHS.bin}
              subject={name}
              action={t().removePasskey}
              warning={t().removeWarning}
              send={() => removePasskey(id)}
            />
          </Row>
        );
      })}
    </ul>
  );
}

export function Devices({ devices }: { readonly devices: readonly ListedDevice[] }) {
  return (
    <Panel>
      <h2 class="centered">{t().devices}</h2>
      <ul class="access-list stack">
        {devices.map((device) => {
          const { id, isCurrent, createdAtMs, usedFromMs, usedUntilMs } = device;
          const notes = [
            isCurrent ? t().thisDevice : t().lastUsed(formatLocalDates(usedFromMs, usedUntilMs)),
            createdAtMs !== null && t().signedIn(formatLocalDates(createdAtMs)),
          ];
          return (
            <Row key={id} name={nameOf(device)} notes={notes}>
              {!isCurrent && (
                <ShutOutButton
                  icon={GLYPHS.leave}
                  subject={nameOf(device)}
                  action={t().signOutDevice}
                  warning={t().signOutWarning}
                  send={() => signOutDevice(id)}
                />
              )}
            </Row>
          );
        })}
      </ul>
      {devices.length > 1 && (
        <ShutOutButton action={t().signOutOthers} warning={t().signOutWarning} send={signOutOthers} />
      )}
    </Panel>
  );
}

function nameOf({ browser, system }: ListedDevice): string {
  const names: Readonly<Record<string, string>> = t().names;
  if (browser === null) return t().earlierSignIn;
  return [names[browser] ?? t().names.unknown, system && names[system]].filter(Boolean).join(' · ');
}

interface RowProps {
  readonly name: string;
  readonly notes: readonly (string | false)[];
  readonly children: ComponentChildren;
}

function Row({ name, notes, children }: RowProps) {
  return (
    <li class="row well">
      <div class="grow">
        <p>{name}</p>
        {notes.map((note) => note && <p class="soft">{note}</p>)}
      </div>
      {children}
    </li>
  );
}

interface ShutOutProps extends Pick<ButtonProps, 'icon'> {
  /** The row that it stands in. It then shows only its icon. */
  readonly subject?: string;
  readonly action: string;
  readonly warning: string;
  readonly send: () => Reply<unknown>;
}

function ShutOutButton({ icon, subject, action, warning, send }: ShutOutProps) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button
        tone="cream"
        size="small"
        icon={icon}
        label={subject && `${action}: ${subject}`}
        onClick={() => setAsking(true)}
      >
        {!subject && action}
      </Button>
      {isAsking && (
        <RequestDialog
          title={t().shutOut}
          warning={warning}
          confirmText={action}
          send={send}
          onDone={close}
          onClose={close}
        >
          {subject && <p class="well centered">{subject}</p>}
        </RequestDialog>
      )}
    </>
  );
}
