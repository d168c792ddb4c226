/**
 * The headers of every page. They are plain data and not Hono's `secureHeaders`, because most pages are static files:
 * the build writes these into `_headers`, and the Worker sets them on its own pages.
 */
export async function pageHeaders(html: string): Promise<Record<string, string>> {
  const policy = [
    "default-src 'none'",
    ["script-src 'self'", ...(await inlineHashes(html, 'script'))].join(' '),
    ["style-src 'self'", ...(await inlineHashes(html, 'style'))].join(' '),
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    'Content-Security-Policy': policy.join('; '),
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  };
}

/** Only ever given the project's own markup, before anything from a request is added to it. */
function inlineHashes(html: string, tag: 'script' | 'style'): Promise<string[]> {
  const sources = html
    .split(`</${tag}>`)
    .slice(0, -1)
    .map((before) => before.slice(before.indexOf('>', before.indexOf(`<${tag}`)) + 1));
  return Promise.all(
    sources.filter(Boolean).map(async (source) => {
      // Browsers hash what the HTML parser gives them, and it turns CRLF into LF.
      const digest = await crypto.subtle.digest(
        'SHA-256',
        new TextEncoder().encode(source.replace(/\r\n?/g, '\n')),
      );
      return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
    }),
  );
}
