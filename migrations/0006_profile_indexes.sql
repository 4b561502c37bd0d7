DROP INDEX `claims_by_player`;--> statement-breakpoint
CREATE INDEX `claims_by_player` ON `claims` (`player`,`room`,`holder`);--> statement-breakpoint
DROP INDEX `rating_changes_by_player`;--> statement-breakpoint
CREATE INDEX `rating_changes_by_player` ON `rating_changes` (`player`,`room`,`pace`,`mu`,`sigma`);