import jsQR from 'jsqr';
import type { Page } from 'playwright-core';

/** What a camera would read: the QR code as it is on the screen, dark on light only, decoded by another library. */
export async function scanQrCode(page: Page): Promise<string | undefined> {
  const picture = await page.locator('.qr-code').screenshot({ scale: 'css' });
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data.join(), width, height };
  }, picture.toString('base64'));
  const data = Uint8ClampedArray.from(pixels.split(','), Number);
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
