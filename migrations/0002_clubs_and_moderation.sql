CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`club` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `memberships` (
	`player_id` text NOT NULL,
	`club_id` text NOT NULL,
	`held_until_ms` integer,
	PRIMARY KEY(`player_id`, `club_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `memberships_by_club` ON `memberships` (`club_id`);--> statement-breakpoint
CREATE TABLE `operator_log` (
	`at_ms` integer NOT NULL,
	`action` text NOT NULL,
	`players` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reports` (
	`name` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`place` text NOT NULL,
	`at_ms` integer NOT NULL
) WITHOUT ROWID;

--> statement-breakpoint
CREATE TRIGGER `erase_memberships` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `memberships` WHERE `player_id` = old.`id`;
END;
