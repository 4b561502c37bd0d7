// Brings an older record up to date. Needed when a field goes, or changes its name or meaning.
type Fields = Record<string, unknown>;

export type OlderRecord = Fields & { version: number; players: Fields[] };

/** Changes the record in place. */
type Migration = (record: OlderRecord) => void;

/** Windows no longer share a beat. */
function dropSharedBeat({ wait }: OlderRecord): void {
  if (typeof wait !== 'object' || wait === null) return;
  Reflect.deleteProperty(wait, 'sharesBeat');
  Reflect.deleteProperty(wait, 'reacted');
}

function countChatBySeat(record: OlderRecord): void {
  delete record.chatLines;
  delete record.reports;
}

function trackRematchTokens({ rematch, players }: OlderRecord): void {
  for (const player of players) player.rematchHash = rematch ? player.tokenHash : null;
}

/** Whoever opened a table had its first id. */
function nameCreator(record: OlderRecord): void {
  const first = record.players.find(({ id, tokenHash }) => id === 1 && tokenHash !== null);
  record.creator = first ? first.id : null;
}

function putRewindToVote(record: OlderRecord): void {
  const rewind = record.rewind as { to: unknown; agreed: number[] } | null;
  delete record.rewind;
  if (!rewind) return;
  const { to, agreed } = rewind;
  // It was proposed with no end, so it gets the longest that a vote can have.
  const endsAt = Number(record.activeAt) + 168 * 3_600_000;
  record.votes = [{ id: 1, by: agreed[0], motion: { kind: 'rewind', to }, agreed, endsAt }];
  record.lastVote = 1;
}

/** Whoever holds a seat is taken to have played it from the start. */
function openStints(record: OlderRecord): void {
  if (!record.setup || record.lesson) return;
  record.began = { at: record.createdAt, pace: (record.settings as Fields).pace };
  record.levelsMet = [...new Set(record.players.flatMap(({ bot }) => bot ?? []))];
  record.stints = record.players
    .filter(({ tokenHash }) => tokenHash !== null)
    .map(({ tokenHash: holder, id: player, faction, bot }) => {
      return { holder, player, faction, gone: bot !== null };
    });
}

const TO_VERSION_2: Migration[] = [
  countChatBySeat,
  trackRematchTokens,
  dropSharedBeat,
  nameCreator,
  putRewindToVote,
  openStints,
];

const MIGRATIONS = [TO_VERSION_2];

export const RECORD_VERSION = MIGRATIONS.length + 1;

export function migrateRecord(record: OlderRecord): OlderRecord {
  for (const migrate of MIGRATIONS.slice(record.version - 1).flat()) migrate(record);
  return { ...record, version: RECORD_VERSION };
}
