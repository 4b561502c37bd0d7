// Every route against every kind of caller. players.long.test.ts plays it, and fails for a missing route.
// A new kind of caller is an entry in CALLERS, whatever makes them one in `reset`, and its status
// in the rows where that differs from `all`.
import { env } from 'cloudflare:workers';
import { hashToken } from '../../worker/keys';
import { call, stubOf } from './support';

const secretOf = (id) => id.padEnd(32, '-');
const as = (id) => ({ Cookie: `__Host-dune-browser=${secretOf(id)}` });
const sessionOf = (id) => hashToken(secretOf(id));

/** The headers of each. `owner` has the seat, profile, device and passkey that the rows ask for. */
export const CALLERS = {
  nobody: {},
  expired: as('expired'),
  guest: as('guest'),
  another: as('another'),
  suspended: as('suspended'),
  owner: as('owner'),
  /** Of another league's tables. */
  referee: as('referee'),
  /** Of the league that the rows ask for, and so the referee of its table. */
  organiser: as('organiser'),
  operator: { Authorization: `Bearer ${env.ADMIN_SECRET}` },
  /** Another site, in the owner's browser. It is refused everywhere. */
  crossSite: { ...as('owner'), Origin: 'https://elsewhere.test' },
};

/** A listed table for tomorrow, with the owner in seat 1. A `fresh` row has one to itself. */
export async function newWorld() {
  const settings = { listed: true, startsAt: Date.now() + 86_400_000 };
  const { code, token } = await call('POST', 'rooms', { name: 'Owner', settings });
  await stubOf(code).flush();
  return { code, token };
}

/** Puts every caller back as they were, since a request may have deleted one. */
export async function reset({ code, token }) {
  const run = (sql, ...values) => env.DB.prepare(sql).bind(...values);
  const statements = [];
  for (const id of ['expired', 'guest', 'another', 'suspended', 'owner', 'organiser', 'referee']) {
    const discord = ['another', 'owner'].includes(id) ? id : null;
    const expiresAt = Date.now() + (id === 'expired' ? -1 : 3_600_000);
    statements.push(
      run(
        'replace into players values (?1, ?1, 0, 0, ?2, ?3)',
        id,
        Number(id === 'suspended'),
        discord,
      ),
      run(
        "replace into sessions values (?, ?, '', ?, ?)",
        await sessionOf(id),
        id,
        Date.now(),
        expiresAt,
      ),
      run("replace into passkeys select ?1, ?1, '', 0, '', 0 where ?2 is not null", id, discord),
    );
  }
  await env.DB.batch([
    ...statements,
    run("replace into sessions values ('phone', 'owner', '', 0, 9e15)"),
    run("replace into claims values (?, ?, 'owner', 0, 0)", code, await hashToken(token)),
    run("replace into player_reports values ('one', 0, 'guest', 'owner', '', null, '', '[]', 0)"),
    run("delete from blocks where blocked = 'owner'"),
  ]);
}

/** A league in which the owner and another have a table, and a second one that `referee` runs. */
export async function newLeagueWorld() {
  await reset({ code: '', token: '' });
  const post = (who, path, body) => call('POST', `leagues${path}`, body, CALLERS[who]);
  await post('referee', '', { title: 'Elsewhere', name: 'Referee' });
  const { code } = await post('organiser', '', { title: 'Season', name: 'Organiser' });
  const { me } = await post('owner', `/${code}/members`, { name: 'Owner' });
  await post('another', `/${code}/members`, { name: 'Another' });
  const { tables } = await post('organiser', `/${code}/rounds`, { round: 1 });
  return { code, token: '', member: me.member, table: tables[0].code };
}

const anyone = (status = 200) => ({ all: status });
const players = (status = 200) => ({ all: status, nobody: 401, expired: 401, operator: 401 });
const ownerOnly = { ...players(404), owner: 200 };
const operatorOnly = (status = 200) => ({ all: 401, operator: status });

const organiserOnly = (status = 200) => ({ ...players(403), organiser: status });

const named = () => ({ name: 'Visitor' });
const seats = ({ code, token }) => ({ seats: [{ code, token }] });
const subject = ({ code }) => ({ subject: { code, seat: 1 } });
const forged = () => ({ id: 'forged', response: {} });
/** The owner has a seat there already. */
const sitting = { all: 201, owner: 409, suspended: 403 };

/** `:code` is the world's table or league. Any other parameter is the row's `id`, or the world's of that name. */
export const ROUTES = {
  'GET /admin': anyone(),
  'GET /api/health': anyone(),
  'GET /api/status': anyone(),
  'GET /api/site': anyone(),
  'POST /api/rules': { ...anyone(), body: () => ({}) },
  'POST /api/rooms': { ...anyone(201), body: named },
  'GET /api/rooms/:code': anyone(),
  'POST /api/rooms/:code/join': { ...sitting, body: named, fresh: true, fills: true },
  'GET /api/rooms/:code/socket': anyone(400),
  'GET /api/rooms/:code/replay': anyone(409),
  'GET /api/rooms/:code/moves': anyone(409),
  'GET /api/rooms/:code/export': anyone(409),
  'POST /api/rooms/:code/play-on': {
    ...anyone(409),
    body: () => ({ ...named(), move: 0, faction: 'guild', level: 'easy' }),
  },
  'POST /api/my-games': { ...anyone(), body: seats },
  'GET /api/my-seats': anyone(),
  'POST /api/my-seats': { ...anyone(), body: seats },

  'GET /api/tables': anyone(),
  'GET /api/players/:id': { all: 404, owner: 200, id: 'owner' },
  'GET /api/rooms/:code/profiles': anyone(),
  'GET /api/rooms/:code/calendar': anyone(),
  'POST /api/rooms/:code/waiting': { ...sitting, body: named, fresh: true },
  'POST /api/rooms/:code/withdraw': { ...anyone(), body: () => ({ token: 'none' }) },
  'GET /api/me': anyone(),
  'POST /api/me': { all: 200, suspended: 403, body: () => ({ published: true }) },
  'GET /api/me/data': players(),
  'DELETE /api/me/sessions/:id': { ...ownerOnly, id: 'phone' },
  'POST /api/me/passkeys/options': players(),
  'POST /api/me/passkeys': { ...players(403), body: forged },
  'DELETE /api/me/passkeys/:id': { ...ownerOnly, id: 'owner' },
  'DELETE /api/me/discord': players(),
  'POST /api/me/blocks': { ...players(), owner: 409, body: subject },
  'DELETE /api/me/blocks/:id': { ...players(), id: '0' },
  'POST /api/me/reports': {
    ...players(),
    owner: 409,
    suspended: 403,
    body: (world) => ({ ...subject(world), text: 'Rude' }),
  },
  'POST /api/sign-in/passkey/options': anyone(),
  'POST /api/sign-in/passkey': { ...anyone(403), body: () => ({ ...forged(), id: 'owner' }) },
  'POST /api/sign-in/discord': anyone(),
  'GET /api/sign-in/discord/callback': anyone(302),

  'GET /api/admin/health': operatorOnly(),
  'POST /api/admin/announcement': { ...operatorOnly(), body: () => ({ text: '' }) },
  'POST /api/admin/announcement/tell': { ...operatorOnly(), body: () => ({ next: 'Z' }) },
  'GET /api/leagues': anyone(),
  'POST /api/leagues': { all: 201, suspended: 403, body: () => ({ ...named(), title: 'New' }) },
  'GET /api/leagues/:code': anyone(),
  'PATCH /api/leagues/:code': { ...organiserOnly(), body: () => ({ title: 'Renamed' }) },
  'DELETE /api/leagues/:code': { ...organiserOnly(), fresh: true },
  'POST /api/leagues/:code/members': { all: 200, suspended: 403, body: named },
  'PATCH /api/leagues/:code/members/:id': {
    ...organiserOnly(),
    owner: 200,
    id: 'member',
    body: () => ({ status: 'reserve' }),
  },
  'POST /api/leagues/:code/rounds': { ...organiserOnly(201), body: () => ({ round: 1 }) },
  'GET /api/leagues/:code/rounds/:id': { ...anyone(), id: '1' },
  'GET /api/leagues/:code/standings': anyone(),
  'GET /api/leagues/:code/standings.csv': anyone(),
  'GET /api/leagues/:code/standings.json': anyone(),
  'POST /api/leagues/:code/discord': organiserOnly(409),
  'POST /api/leagues/:code/tables/:id/acts': {
    ...organiserOnly(),
    id: 'table',
    body: () => ({ type: 'say', text: 'Play fair.' }),
  },
  'GET /api/leagues/:code/tables/:id/rewind-points': { ...organiserOnly(), id: 'table' },

  'GET /api/admin/rooms': operatorOnly(),
  'GET /api/admin/rooms/:code': operatorOnly(),
  'POST /api/admin/rooms/:code/secrets': operatorOnly(),
  'POST /api/admin/rooms/:code/export': operatorOnly(409),
  'POST /api/admin/rooms/:code/actions': {
    ...operatorOnly(),
    body: () => ({ type: 'unlist' }),
    fresh: true,
  },
  'DELETE /api/admin/rooms/:code': { ...operatorOnly(), fresh: true },
  'POST /api/admin/import': operatorOnly(400),
  'GET /api/admin/reports': operatorOnly(),
  'POST /api/admin/reports/:id/close': { ...operatorOnly(), id: 'one' },
  'GET /api/admin/players': operatorOnly(),
  'POST /api/admin/players/:id': {
    ...operatorOnly(),
    id: 'guest',
    body: () => ({ suspended: true }),
  },
  'GET /api/admin/leagues/:code': operatorOnly(),
  'POST /api/admin/leagues/:code': {
    ...operatorOnly(),
    body: ({ member }) => ({ organiser: member }),
    fresh: true,
  },
  'DELETE /api/admin/leagues/:code': { ...operatorOnly(), fresh: true },
  'GET /api/admin/tables': operatorOnly(),
  'POST /api/admin/public': { ...operatorOnly(), body: () => ({ off: false }) },

  'POST /api/local/ping': anyone(404),
  'POST /api/local/sweep': anyone(404),
  'POST /api/local/flush': anyone(404),

  // Last, since it takes the owner out of every table.
  'DELETE /api/me': players(),
};
