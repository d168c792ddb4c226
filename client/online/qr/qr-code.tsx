import { useLayoutEffect, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { qr as t } from '../../texts/account.ts';
import './qr-code.css';

/** The margin that the standard asks for. It is part of the picture, so no theme can darken it. */
const QUIET_MODULES = 4;
const PIXELS_A_MODULE = 12;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

/** A link for another device's camera. It is a canvas, whose pixels neither forced colours nor a dark mode repaint. */
export function QrCode({ url }: { readonly url: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = ref.current?.getContext('2d');
    if (!context) return;
    const { size, data } = encode(url, { ecc: 'M', border: QUIET_MODULES });
    context.canvas.width = context.canvas.height = size * PIXELS_A_MODULE;
    context.scale(PIXELS_A_MODULE, PIXELS_A_MODULE);
    for (const [y, row] of data.entries()) {
      for (const [x, isDark] of row.entries()) {
        context.fillStyle = isDark ? '#000' : '#fff';
        context.fillRect(x, y, 1, 1);
      }
    }
  }, [url]);
  return (
    <>
      <div class="qr-code" role="img" aria-label={t().picture}>
        <canvas ref={ref} data-painted />
      </div>
      {THIS_COMPUTER.includes(location.hostname) && <p class="soft well centered">{t().onlyHere}</p>}
    </>
  );
}
