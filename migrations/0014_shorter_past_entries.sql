-- A folded entry takes seven characters, in place of a number of 13 digits in a JSON list.
UPDATE `entry_months` SET `entries` = (
	SELECT group_concat(char(48 + `day` % 32 * 2 + (`regular` IS 1), 48 + coalesce(`tries`, 0) * 2 + (`first_try` IS 1), 48 + (`score` >> 24),
		48 + (`score` >> 18) % 64, 48 + (`score` >> 12) % 64, 48 + (`score` >> 6) % 64, 48 + `score` % 64), '')
	FROM `past_entries` WHERE `past_entries`.`month` = `entry_months`.`month` AND `past_entries`.`player_id` = `entry_months`.`player_id`);
--> statement-breakpoint
DROP TRIGGER `fold_returned_entry`;
--> statement-breakpoint
DROP VIEW `past_entries`;
--> statement-breakpoint
-- The time of arrival is not kept, so each entry has one that is later than any real one. The list of zeros only counts the entries off.
CREATE VIEW `past_entries` AS
SELECT `player_id`, `month` * 32 + (unicode(substr(`code`, 1)) - 48) / 2 AS `day`,
	((unicode(substr(`code`, 3)) - 48) << 24) + ((unicode(substr(`code`, 4)) - 48) << 18) + ((unicode(substr(`code`, 5)) - 48) << 12)
		+ ((unicode(substr(`code`, 6)) - 48) << 6) + (unicode(substr(`code`, 7)) - 48) AS `score`,
	100000000 AS `arrival`, NULL AS `run`, nullif((unicode(substr(`code`, 2)) - 48) / 2, 0) AS `tries`,
	nullif((unicode(substr(`code`, 1)) - 48) % 2, 0) AS `regular`, nullif((unicode(substr(`code`, 2)) - 48) % 2, 0) AS `first_try`, `month`, `code`
FROM (
	SELECT `player_id`, `folded_months`.`month` AS `month`, substr(`entries`, 7 * `key` + 1, 7) AS `code`
	FROM `folded_months` CROSS JOIN `entry_months` ON `entry_months`.`month` = `folded_months`.`month`
		CROSS JOIN json_each('[' || substr(replace(hex(zeroblob(length(`entries`) / 7)), '00', ',0'), 2) || ']'));
--> statement-breakpoint
CREATE TRIGGER `delete_past_entry` INSTEAD OF DELETE ON `past_entries`
BEGIN
	UPDATE `entry_months`
	SET `entries` = (
		SELECT coalesce(group_concat(`code`, ''), '') FROM `past_entries`
		WHERE `month` = old.`month` AND `player_id` = old.`player_id` AND `day` != old.`day`)
	WHERE `month` = old.`month` AND `player_id` = old.`player_id`;
	DELETE FROM `entry_months` WHERE `month` = old.`month` AND `player_id` = old.`player_id` AND `entries` = '';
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
	VALUES (new.`day` >> 5, new.`player_id`,
		char(48 + new.`day` % 32 * 2 + (new.`regular` IS 1), 48 + coalesce(new.`tries`, 0) * 2 + (new.`first_try` IS 1), 48 + (new.`score` >> 24),
			48 + (new.`score` >> 18) % 64, 48 + (new.`score` >> 12) % 64, 48 + (new.`score` >> 6) % 64, 48 + new.`score` % 64))
	ON CONFLICT (`month`, `player_id`) DO UPDATE SET `entries` = `entries` || excluded.`entries`;
	INSERT INTO `past_scores` (`day`, `bin`, `part`, `scores`)
	SELECT `day`, new.`score` >> 14, 0, char(40 + ((new.`score` >> 10) & 15), 56 + ((new.`score` >> 5) & 31), 88 + (new.`score` & 31))
	FROM `folded_days` WHERE `day` = new.`day`
	ON CONFLICT (`day`, `bin`, `part`) DO UPDATE SET `scores` = `scores` || excluded.`scores`;
END;
