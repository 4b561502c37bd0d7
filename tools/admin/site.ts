// Calls the operator's routes.
import type { Problem } from '../../worker/protocol';

const TIMEOUT = 60_000;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export class Site {
  private readonly origin: string;

  constructor(
    url: string,
    private readonly secret: string | undefined,
  ) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
      throw new Error(`--url must be an address such as https://dune.example.org, not "${url}".`);
    }
    const { origin, protocol, hostname } = new URL(url);
    if (protocol === 'http:' && !LOOPBACK.includes(hostname)) {
      throw new Error('The secret is sent over http only to this machine. Use https.');
    }
    this.origin = origin;
  }

  async text(
    method: string,
    path: string,
    body?: string | Uint8Array<ArrayBuffer>,
  ): Promise<string> {
    if (!this.secret) throw new Error('Set ADMIN_SECRET to the secret that the site runs with.');
    const response = await fetch(`${this.origin}/api/admin/${path}`, {
      method,
      body,
      headers: { Authorization: `Bearer ${this.secret}` },
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch(() => {
      throw new Error(`${this.origin} did not answer. Is it running? Give another with --url.`);
    });
    const text = await response.text();
    if (!response.headers.get('Content-Type')?.includes('json')) {
      throw new Error(`${this.origin} answered ${response.status}, and not as this game would.`);
    }
    if (!response.ok) throw new Error((JSON.parse(text) as { error: Problem }).error.text);
    return text;
  }

  async json<T>(...request: Parameters<Site['text']>): Promise<T> {
    return JSON.parse(await this.text(...request)) as T;
  }
}
