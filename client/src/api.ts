import { signal } from '@preact/signals';
import type { Problem, Routes, SiteInfo } from '../../worker/protocol';
import { catalogue } from './catalogue';

const TIMEOUT_MS = 15_000;

/** The server said no. The message is fit to show. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.text);
  }
}

type Request<R extends keyof Routes> = { code?: string } & (Routes[R] extends { body: infer B }
  ? { body: B }
  : { body?: undefined });

/** The local runtime's proxy sometimes drops a request. The Worker's own refusals are JSON. */
function wasTurnedAway(response: Response | null): boolean {
  return response?.status === 503 && !response.headers.get('Content-Type')?.includes('json');
}

export async function call<R extends keyof Routes>(
  route: R,
  { code = '', body }: Request<R>,
): Promise<Routes[R]['response']> {
  const [method, path = ''] = route.split(' ');
  const attempt = (): Promise<Response | null> =>
    fetch(path.replace(':code', encodeURIComponent(code)), {
      method,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body !== undefined && {
        body: JSON.stringify(body),
        headers: { 'Content-Type': 'application/json' },
      }),
    }).catch(() => null);
  let response = await attempt();
  if (wasTurnedAway(response)) response = await attempt();
  const json: unknown = await response?.json().catch(() => null);
  if (!response || !json)
    throw new Error('The server could not be reached. Try again in a moment.');
  if (!response.ok) throw new Refusal((json as { error: Problem }).error);
  return json as Routes[R]['response'];
}

export const site = signal<SiteInfo | null>(null);

export async function loadSite(): Promise<SiteInfo> {
  const info = await call('GET /api/site', {});
  catalogue.value = info.catalogue;
  site.value = info;
  return info;
}
