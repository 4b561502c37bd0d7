import { posix } from 'node:path';

/** The engine's folders, lowest first. Each may import its own and those below it. */
const ENGINE_LAYERS = ['kernel', 'data', 'core', 'phases'];
const PLUGIN_FOLDER = /^engine\/(factions|cards|modules)\/[^/.]+/;
const VIEW_TYPES = 'engine/view/types';
const CLIENT_TYPES = [VIEW_TYPES, 'worker/protocol'];
const CLIENT_DATA = /^(engine\/data\/\w+\.json|docs\/rules\/)/;
const ENGINE_PACKAGES = ['zod'];

export type Import = { from: string; specifier: string; typeOnly: boolean };

const STATEMENT =
  /\b(?:import|export)(\s+type\b)?[^;'"]*?\bfrom\s*'([^']+)'|\bimport\s*\(?\s*'([^']+)'/g;

export function importsIn(from: string, source: string): Import[] {
  return [...source.matchAll(STATEMENT)].map(([, type, named, bare]) => ({
    from,
    specifier: named ?? bare ?? '',
    typeOnly: type !== undefined,
  }));
}

function engineFault(from: string, to: string, typeOnly: boolean): string | null {
  if (!/^engine(\/|$)/.test(to)) return 'the engine imports nothing outside itself';
  const layer = (path: string): number => ENGINE_LAYERS.indexOf(path.split('/')[1] ?? '');
  if (
    layer(from) >= 0 &&
    !(to === VIEW_TYPES && typeOnly) &&
    (layer(to) < 0 || layer(to) > layer(from))
  ) {
    return `imports go from plug-ins to ${ENGINE_LAYERS.toReversed().join(' to ')}`;
  }
  const [own, ownKind] = PLUGIN_FOLDER.exec(from) ?? [];
  const [other, otherKind] = PLUGIN_FOLDER.exec(to) ?? [];
  const crosses = own && other && own !== other;
  if (crosses && ownKind === 'factions') return 'a faction imports no other plug-in';
  if (crosses && ownKind === 'cards' && otherKind !== 'cards')
    return 'a card imports no faction or module';
  return null;
}

/** Why an import points the wrong way, or null. */
export function faultIn({ from, specifier, typeOnly }: Import): string | null {
  const top = from.split('/')[0];
  if (!specifier.startsWith('.')) {
    return top === 'engine' && !ENGINE_PACKAGES.includes(specifier)
      ? 'the engine needs no platform'
      : null;
  }
  const to = posix.join(posix.dirname(from), specifier);
  if (top === 'engine') return engineFault(from, to, typeOnly);
  if (top === 'worker')
    return /^(client|tools|tests)\//.test(to) ? 'the worker imports only the engine' : null;
  if (top !== 'client' || to.startsWith('client') || CLIENT_DATA.test(to)) return null;
  return typeOnly && CLIENT_TYPES.includes(to)
    ? null
    : "the client imports only the protocol's types, the board and the rules' text";
}
