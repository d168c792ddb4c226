CREATE TABLE `cutoffs` (
	`day` integer PRIMARY KEY NOT NULL,
	`everyone` integer,
	`regulars` integer
);
--> statement-breakpoint
CREATE TABLE `fact_pages` (
	`player_id` text NOT NULL,
	`page` text NOT NULL,
	`revision` integer NOT NULL,
	`facts` text NOT NULL,
	PRIMARY KEY(`player_id`, `page`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `removals` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `entries` ADD `tries` integer;--> statement-breakpoint
ALTER TABLE `entries` ADD `regular` integer;--> statement-breakpoint
CREATE INDEX `entries_of_regulars` ON `entries` (`day`,`score`,`arrival`) WHERE regular = 1;--> statement-breakpoint
ALTER TABLE `players` ADD `created_at_ms` integer;
--> statement-breakpoint
UPDATE `entries` SET `regular` = 1
WHERE `day` >= (SELECT max(`day`) - 1 FROM `entries`) AND `run` IS NOT NULL
	AND `score` % 134217728 >= 250 * json_array_length(`run`, '$.times')
	AND NOT EXISTS (
		SELECT 1 FROM json_each(`run`, '$.times') AS `first`, json_each(`run`, '$.times') AS `fifth`
		WHERE `fifth`.`key` = `first`.`key` + 4 AND `fifth`.`value` - `first`.`value` < 300);
--> statement-breakpoint
DROP TRIGGER `count_changed_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_changed_entry` AFTER UPDATE OF `day`, `score` ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21
		AND (old.`day`, old.`score` >> 21) != (new.`day`, new.`score` >> 21);
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14
		AND (old.`day`, old.`score` >> 14) != (new.`day`, new.`score` >> 14);
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7
		AND (old.`day`, old.`score` >> 7) != (new.`day`, new.`score` >> 7);
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 0 AND `bucket` = old.`score` >> 0
		AND (old.`day`, old.`score` >> 0) != (new.`day`, new.`score` >> 0);
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`)
	SELECT new.`day`, `column1`, new.`score` >> `column1`, 1 FROM (VALUES (21), (14), (7), (0))
	WHERE (old.`day`, old.`score` >> `column1`) != (new.`day`, new.`score` >> `column1`)
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `lift_cutoffs` AFTER DELETE ON `entries` WHEN old.`run` IS NOT NULL
BEGIN
	DELETE FROM `cutoffs` WHERE `day` = old.`day`;
END;
--> statement-breakpoint
CREATE TRIGGER `erase_player` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `entries` WHERE `player_id` = old.`id`;
	DELETE FROM `removals` WHERE `player_id` = old.`id`;
	DELETE FROM `fact_pages` WHERE `player_id` = old.`id`;
	DELETE FROM `links` WHERE `player_id` = old.`id`;
	DELETE FROM `sessions` WHERE `player_id` = old.`id`;
END;
--> statement-breakpoint
INSERT INTO `fact_pages` (`player_id`, `page`, `revision`, `facts`)
SELECT `player_id`, 'park', 1, json_object(
	'park.level', (SELECT json_group_object(`key`, json_array(1, json(`value`))) FROM json_each(`facts`, '$.levels')),
	'park.spent', (SELECT json_group_object(`key`, json_array(1, json(`value`))) FROM json_each(`facts`, '$.spent')),
	'park.cleared', json_object('campaign', json_array(1, `facts` ->> 'cleared')))
FROM `progress`;
--> statement-breakpoint
INSERT INTO `fact_pages` (`player_id`, `page`, `revision`, `facts`)
SELECT `player_id`, substr(`date`, 1, 7), 1, json_object('park.day', json_group_object(`date`, json_array(1, json(`day`))))
FROM (
	SELECT `player_id`, `date`, json_patch('{}', json_object('best', json(max(`best`)), 'streak', json(max(`streak`)))) AS `day`
	FROM (
		SELECT `player_id`, `key` AS `date`, `value` AS `best`, NULL AS `streak` FROM `progress`, json_each(`facts`, '$.dailies')
		UNION ALL
		SELECT `player_id`, `value`, NULL, 'true' FROM `progress`, json_each(`facts`, '$.streakDates'))
	WHERE `date` BETWEEN '2026-01-01' AND date('now', '+9 hours')
	GROUP BY `player_id`, `date`)
GROUP BY `player_id`, substr(`date`, 1, 7);
--> statement-breakpoint
DROP TABLE `progress`;
