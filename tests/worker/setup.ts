import { applyD1Migrations, listDurableObjectIds } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterAll } from 'vitest';

await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);

// A room that lived on would fire its alarm while the runner shuts down.
afterAll(async () => {
  for (const id of await listDurableObjectIds(env.ROOM)) await env.ROOM.get(id).delete('');
}, 60_000);
