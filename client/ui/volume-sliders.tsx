import { BUTTON } from '../platform/audio/effects.ts';
import { playSound } from '../platform/audio/sound.ts';
import { changeSettings, settings } from '../platform/settings.ts';
import { common as t } from '../texts/first.ts';
import { Icon } from './controls/icon.tsx';
import './volume-sliders.css';

const GLYPHS = {
  music: {
    line: 'M9 17V6l10-2v11',
    solid:
      'M6.5 15a2.7 2.5 0 1 0 0 5 2.7 2.5 0 0 0 0-5ZM16.5 13a2.7 2.5 0 1 0 0 5 2.7 2.5 0 0 0 0-5ZM9 6l10-2v3L9 9Z',
  },
  effects: { line: 'M17.5 7.5q4 4.5 0 9', solid: 'M3.5 9.5h3.5l5.5-4.5v14L7 14.5H3.5Z' },
};

/** When `compact`, the icons stand for the labels. */
export function VolumeSliders({ compact = false }: { readonly compact?: boolean }) {
  return (['music', 'effects'] as const).map((channel) => {
    const percent = Math.round(settings.value[channel] * 100);
    return (
      <label key={channel} class="volume">
        <Icon name={GLYPHS[channel]} />
        <span class={compact ? 'visually-hidden' : 'volume-name'}>{t()[channel]}</span>
        <input
          type="range"
          min={0}
          max={100}
          step={10}
          value={percent}
          style={{ '--filled': percent / 100 }}
          onInput={({ currentTarget }) => {
            changeSettings({ [channel]: currentTarget.valueAsNumber / 100 });
            if (channel === 'effects') playSound(BUTTON);
          }}
        />
      </label>
    );
  });
}
