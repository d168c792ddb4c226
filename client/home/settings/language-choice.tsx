import { useEffect, useRef } from 'preact/hooks';
import { LANGUAGES } from '../../../engine/site/languages.ts';
import { changeSettings, type Settings, settings } from '../../platform/settings.ts';
import { storageBlocked } from '../../platform/storage.ts';
import { settings as t } from '../../texts/account.ts';
import { fetchLanguage, language, languageOf } from '../../texts/language.ts';
import { Choice } from '../../ui/controls/choice.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { declareNameFonts } from '../../ui/name-fonts.ts';

type Chosen = Settings['language'];

/** A choice is saved only once its texts have arrived, so the game is never left without words. */
export function LanguageChoice() {
  const latest = useRef<Chosen>();
  useEffect(declareNameFonts, []);

  async function choose(chosen: Chosen): Promise<void> {
    latest.current = chosen;
    const code = languageOf(chosen);
    const hasArrived = code === language.peek() || (await fetchLanguage(code));
    // Browsers remember a module that failed to load, connection or not, until the page is loaded again.
    const needsReload = !hasArrived && !storageBlocked.peek() && (await isSiteReachable());
    if (latest.current !== chosen) return;
    if (!hasArrived && !needsReload) return showToast(t().languageNeedsConnection);
    changeSettings({ language: chosen });
    if (needsReload) location.reload();
  }

  const names = LANGUAGES.map(({ code, name }) => [
    code,
    <span key={code} lang={code}>
      {name}
    </span>,
  ]);
  return (
    <Choice<Chosen>
      label={t().language}
      value={settings.value.language}
      options={{ auto: t().auto, ...Object.fromEntries(names) }}
      onChange={choose}
    />
  );
}

/** The service worker answers for most files, but never for its own. */
function isSiteReachable(): Promise<boolean> {
  return fetch('/sw.js', { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}
