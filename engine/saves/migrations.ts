/**
 * Step ids, their arguments, slices, secrets and field names are the save format. To change one, add
 * a migration here; it must also reach calls nested in arguments.
 */
export type Migration = (save: Record<string, unknown>) => Record<string, unknown>;

/** The first takes version 1 to version 2, and so on. */
export const MIGRATIONS: readonly Migration[] = [];

export const SAVE_VERSION = MIGRATIONS.length + 1;
