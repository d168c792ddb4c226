CREATE TABLE `counters` (
	`day` integer NOT NULL,
	`shift` integer NOT NULL,
	`bucket` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`day`, `shift`, `bucket`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `dailies` (
	`date` text PRIMARY KEY NOT NULL,
	`level` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	`score` integer NOT NULL,
	`arrival` integer NOT NULL,
	`run` text,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `entries_by_rank` ON `entries` (`day`,`score`,`arrival`);
--> statement-breakpoint
CREATE TABLE `links` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `links_by_player` ON `links` (`player_id`);
--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`recovery_hash` text NOT NULL,
	`barred` integer DEFAULT false NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `players_recovery_hash_unique` ON `players` (`recovery_hash`);
--> statement-breakpoint
CREATE TABLE `progress` (
	`player_id` text PRIMARY KEY NOT NULL,
	`facts` text NOT NULL,
	`revision` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `sessions_by_player` ON `sessions` (`player_id`);
--> statement-breakpoint
CREATE TRIGGER `count_new_entry` AFTER INSERT ON `entries`
BEGIN
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1),
		(new.`day`, 14, new.`score` >> 14, 1),
		(new.`day`, 7, new.`score` >> 7, 1),
		(new.`day`, 0, new.`score` >> 0, 1)
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `count_changed_entry` AFTER UPDATE OF `day`, `score` ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 0 AND `bucket` = old.`score` >> 0;
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1),
		(new.`day`, 14, new.`score` >> 14, 1),
		(new.`day`, 7, new.`score` >> 7, 1),
		(new.`day`, 0, new.`score` >> 0, 1)
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `count_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 0 AND `bucket` = old.`score` >> 0;
END;
