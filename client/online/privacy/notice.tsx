import type { ComponentChildren } from 'preact';
import { privacy as t } from '../../texts/account.ts';
import { Spinner } from '../../ui/controls/spinner.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { api } from '../api.ts';
import { request } from '../request.ts';
import './notice.css';

/** `children` are the controls for downloading and erasing. */
export function Notice({ children }: { readonly children?: ComponentChildren }) {
  return (
    <div class="stack privacy">
      <p class="well">{t().summary}</p>
      {t().sections.map(({ title, items }) => (
        <section class="stack" key={title}>
          <h2>{title}</h2>
          <Items items={items} />
        </section>
      ))}
      <section class="stack">
        <h2>{t().yours}</h2>
        <Items items={t().choices} />
        {children}
      </section>
      <section class="stack">
        <h2>{t().contact}</h2>
        <Contact />
      </section>
    </div>
  );
}

function Items({ items }: { readonly items: readonly (readonly string[])[] }) {
  return (
    <dl>
      {items.map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="soft">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The operator gives a mail address or a web address on deploying. */
function Contact() {
  const reply = useLoaded(() => request(() => api.contact.$get()));
  if (!reply) return <Spinner />;
  if (typeof reply === 'string' || !reply.ok) return <p class="soft">{t().contactOffline}</p>;
  const { contact } = reply.value;
  if (!contact) return <p class="soft">{t().noContact}</p>;
  return (
    <a
      href={contact.startsWith('https://') ? contact : `mailto:${contact}`}
      rel="noreferrer"
      translate={false}
    >
      {contact}
    </a>
  );
}
