CREATE TABLE `league_outcomes` (
	`monday` integer NOT NULL,
	`tier` integer NOT NULL,
	`league` integer NOT NULL,
	`outcomes` text NOT NULL,
	PRIMARY KEY(`monday`, `tier`, `league`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `league_seats` (
	`player_id` text NOT NULL,
	`slot` integer NOT NULL,
	`monday` integer NOT NULL,
	`tier` integer NOT NULL,
	`seat` integer NOT NULL,
	PRIMARY KEY(`player_id`, `slot`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `league_seats_in_order` ON `league_seats` (`monday`,`tier`,`seat`);--> statement-breakpoint
ALTER TABLE `players` ADD `in_leagues` integer DEFAULT true NOT NULL;
--> statement-breakpoint
CREATE TRIGGER `erase_league_seats` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `league_seats` WHERE `player_id` = old.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `journal_in_leagues` AFTER UPDATE OF `in_leagues` ON `players` WHEN new.`in_leagues` != old.`in_leagues`
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('in-leagues', json_array(new.`id`), new.`in_leagues`);
END;
