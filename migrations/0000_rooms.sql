CREATE TABLE `audit` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`room` text NOT NULL,
	`action` text NOT NULL,
	`detail` text NOT NULL,
	`outcome` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_by_room` ON `audit` (`room`);--> statement-breakpoint
CREATE TABLE `incidents` (
	`room` text NOT NULL,
	`revision` integer NOT NULL,
	`kind` text NOT NULL,
	`at` integer NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`room`, `revision`, `text`)
);
--> statement-breakpoint
CREATE INDEX `incidents_by_time` ON `incidents` (`at`);--> statement-breakpoint
CREATE TABLE `journal` (
	`room` text NOT NULL,
	`first` integer NOT NULL,
	`last` integer NOT NULL,
	`entries` text NOT NULL,
	PRIMARY KEY(`room`, `first`)
);
--> statement-breakpoint
CREATE TABLE `results` (
	`room` text NOT NULL,
	`faction` text NOT NULL,
	`won` integer NOT NULL,
	`bot` text,
	`mode` text NOT NULL,
	`turn` integer NOT NULL,
	`rule` text NOT NULL,
	`ended_at` integer NOT NULL,
	PRIMARY KEY(`room`, `faction`)
);
--> statement-breakpoint
CREATE INDEX `results_by_day` ON `results` (`ended_at`);--> statement-breakpoint
CREATE TABLE `rooms` (
	`code` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`status` text NOT NULL,
	`mode` text NOT NULL,
	`pace` text NOT NULL,
	`turn` integer NOT NULL,
	`phase` text NOT NULL,
	`moves` integer NOT NULL,
	`stuck` text,
	`archived` integer NOT NULL,
	`created_at` integer NOT NULL,
	`active_at` integer NOT NULL,
	`due_at` integer,
	`release` text,
	`record` text NOT NULL,
	`state` text
);
--> statement-breakpoint
CREATE INDEX `rooms_by_age` ON `rooms` (`created_at`,`code`);--> statement-breakpoint
CREATE INDEX `rooms_by_status` ON `rooms` (`status`,`created_at`,`code`);--> statement-breakpoint
CREATE INDEX `rooms_by_idleness` ON `rooms` (`archived`,`status`,`active_at`);--> statement-breakpoint
CREATE INDEX `rooms_by_due` ON `rooms` (`due_at`);--> statement-breakpoint
CREATE INDEX `rooms_by_stuck` ON `rooms` (`stuck`);--> statement-breakpoint
CREATE TABLE `saves` (
	`room` text NOT NULL,
	`move` integer NOT NULL,
	`revision` integer NOT NULL,
	`turn` integer NOT NULL,
	`phase` text NOT NULL,
	`state` text,
	`frame` text,
	PRIMARY KEY(`room`, `move`)
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`room` text NOT NULL,
	`player` integer NOT NULL,
	`name` text NOT NULL,
	`search` text NOT NULL,
	`faction` text,
	`bot` text,
	`person` integer NOT NULL,
	PRIMARY KEY(`room`, `player`)
);
--> statement-breakpoint
CREATE INDEX `seats_by_name` ON `seats` (`search`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`hour` integer NOT NULL,
	`key` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`hour`, `key`)
);
