CREATE TABLE `entry_months` (
	`month` integer NOT NULL,
	`player_id` text NOT NULL,
	`entries` text NOT NULL,
	PRIMARY KEY(`month`, `player_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `folded_days` (
	`day` integer PRIMARY KEY NOT NULL,
	`lost` integer
);
--> statement-breakpoint
CREATE TABLE `folded_months` (
	`month` integer PRIMARY KEY NOT NULL,
	`staged_to` text
);
--> statement-breakpoint
CREATE TABLE `full_mark` (
	`id` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `journal_pages` (
	`key` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `past_scores` (
	`day` integer NOT NULL,
	`bin` integer NOT NULL,
	`part` integer NOT NULL,
	`scores` text NOT NULL,
	PRIMARY KEY(`day`, `bin`, `part`)
);
--> statement-breakpoint
CREATE TABLE `reserve` (
	`id` integer PRIMARY KEY NOT NULL,
	`filler` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `upkeep` (
	`id` integer PRIMARY KEY NOT NULL,
	`state` text NOT NULL
);
--> statement-breakpoint
-- The time of arrival is not kept, so each entry has one that is later than any real one.
CREATE VIEW `past_entries` AS
SELECT `player_id`, `folded_months`.`month` * 32 + (`value` >> 32) % 32 AS `day`, `value` % 4294967296 AS `score`,
	100000000 AS `arrival`, NULL AS `run`, nullif(`value` >> 39, 0) AS `tries`, nullif((`value` >> 37) % 2, 0) AS `regular`,
	nullif((`value` >> 38) % 2, 0) AS `first_try`, `folded_months`.`month` AS `month`
FROM `folded_months` CROSS JOIN `entry_months` ON `entry_months`.`month` = `folded_months`.`month`
	CROSS JOIN json_each(`entry_months`.`entries`);
--> statement-breakpoint
CREATE TRIGGER `delete_past_entry` INSTEAD OF DELETE ON `past_entries`
BEGIN
	UPDATE `entry_months`
	SET `entries` = (SELECT json_group_array(`value`) FROM json_each(`entries`) WHERE (`value` >> 32) % 32 != old.`day` % 32)
	WHERE `month` = old.`month` AND `player_id` = old.`player_id`;
	DELETE FROM `entry_months` WHERE `month` = old.`month` AND `player_id` = old.`player_id` AND `entries` = '[]';
	UPDATE `past_scores` SET `scores` = (
		SELECT substr(`scores`, 1, `at` - 1) || substr(`scores`, `at` + 3)
		FROM (SELECT instr(`scores`, char(40 + ((old.`score` >> 10) & 15), 56 + ((old.`score` >> 5) & 31), 88 + (old.`score` & 31))) AS `at`))
	WHERE `day` = old.`day` AND `bin` = old.`score` >> 14 AND `part` = (
		SELECT min(`part`) FROM `past_scores` WHERE `day` = old.`day` AND `bin` = old.`score` >> 14
			AND instr(`scores`, char(40 + ((old.`score` >> 10) & 15), 56 + ((old.`score` >> 5) & 31), 88 + (old.`score` & 31))));
END;
--> statement-breakpoint
CREATE TRIGGER `fold_returned_entry` AFTER INSERT ON `entries`
WHEN EXISTS (SELECT 1 FROM `folded_months` WHERE `month` = new.`day` >> 5) AND NOT EXISTS (
	SELECT 1 FROM `past_entries` WHERE `month` = new.`day` >> 5 AND `player_id` = new.`player_id` AND `day` = new.`day`)
BEGIN
	INSERT INTO `entry_months` (`month`, `player_id`, `entries`)
	VALUES (new.`day` >> 5, new.`player_id`, json_array(
		((coalesce(new.`tries`, 0) * 128 + (new.`first_try` IS 1) * 64 + (new.`regular` IS 1) * 32 + new.`day` % 32) << 32) + new.`score`))
	ON CONFLICT (`month`, `player_id`) DO UPDATE SET `entries` = json_insert(`entries`, '$[#]', excluded.`entries` ->> 0);
	INSERT INTO `past_scores` (`day`, `bin`, `part`, `scores`)
	SELECT `day`, new.`score` >> 14, 0, char(40 + ((new.`score` >> 10) & 15), 56 + ((new.`score` >> 5) & 31), 88 + (new.`score` & 31))
	FROM `folded_days` WHERE `day` = new.`day`
	ON CONFLICT (`day`, `bin`, `part`) DO UPDATE SET `scores` = `scores` || excluded.`scores`;
END;
--> statement-breakpoint
CREATE TRIGGER `spare_folded_day_counters` BEFORE INSERT ON `counters`
WHEN EXISTS (SELECT 1 FROM `folded_days` WHERE `day` = new.`day`)
BEGIN
	SELECT RAISE(IGNORE);
END;
--> statement-breakpoint
CREATE TRIGGER `count_lost_from_list` AFTER DELETE ON `entries`
BEGIN
	UPDATE `folded_days` SET `lost` = `lost` + 1 WHERE `day` = old.`day` AND `lost` IS NOT NULL;
END;
--> statement-breakpoint
CREATE TRIGGER `erase_past_entries` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `past_entries` WHERE `player_id` = old.`id`;
END;
--> statement-breakpoint
DROP TRIGGER `journal_reinstatement`;
--> statement-breakpoint
CREATE TRIGGER `journal_reinstatement` AFTER DELETE ON `removals`
WHEN EXISTS (SELECT 1 FROM `players` WHERE `id` = old.`player_id`)
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('reinstated', json_array(old.`player_id`), old.`day`);
END;
--> statement-breakpoint
CREATE TRIGGER `refuse_player_when_full` AFTER INSERT ON `players`
WHEN EXISTS (SELECT 1 FROM `full_mark`)
BEGIN
	SELECT RAISE(ABORT, 'The shard is full');
END;
--> statement-breakpoint
-- Undoing a bar and filling up a folded day's list are let through.
CREATE TRIGGER `refuse_entry_when_full` AFTER INSERT ON `entries`
WHEN EXISTS (SELECT 1 FROM `full_mark`) AND NOT EXISTS (SELECT 1 FROM `folded_days` WHERE `day` = new.`day`)
	AND NOT EXISTS (SELECT 1 FROM `withheld_entries` WHERE `player_id` = new.`player_id` AND `day` = new.`day`)
BEGIN
	SELECT RAISE(ABORT, 'The shard is full');
END;
--> statement-breakpoint
CREATE TRIGGER `refuse_page_when_full` AFTER INSERT ON `fact_pages`
WHEN EXISTS (SELECT 1 FROM `full_mark`)
BEGIN
	SELECT RAISE(ABORT, 'The shard is full');
END;
--> statement-breakpoint
CREATE TRIGGER `refuse_facts_when_full` AFTER UPDATE OF `facts` ON `fact_pages`
WHEN EXISTS (SELECT 1 FROM `full_mark`) AND length(new.`facts`) > length(old.`facts`)
BEGIN
	SELECT RAISE(ABORT, 'The shard is full');
END;
