ALTER TABLE `counters` ADD `scores` text;
--> statement-breakpoint
UPDATE `counters` SET `scores` = (
	SELECT json_group_object(CAST(`single`.`bucket` % 128 AS text), `single`.`count`) FROM `counters` AS `single`
	WHERE `single`.`day` = `counters`.`day` AND `single`.`shift` = 0 AND `single`.`count` > 0
		AND `single`.`bucket` BETWEEN `counters`.`bucket` * 128 AND `counters`.`bucket` * 128 + 127)
WHERE `shift` = 7;
--> statement-breakpoint
DELETE FROM `counters` WHERE `shift` = 0;
--> statement-breakpoint
DROP TRIGGER `count_new_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_new_entry` AFTER INSERT ON `entries`
BEGIN
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1, NULL),
		(new.`day`, 14, new.`score` >> 14, 1, NULL),
		(new.`day`, 7, new.`score` >> 7, 1, json_object(CAST(new.`score` % 128 AS text), 1))
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1,
		`scores` = json_set(`scores`, '$.' || (new.`score` % 128), coalesce(`scores` ->> ('$.' || (new.`score` % 128)), 0) + 1);
END;
--> statement-breakpoint
DROP TRIGGER `count_changed_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_changed_entry` AFTER UPDATE OF `day`, `score` ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21
		AND (old.`day`, old.`score` >> 21) != (new.`day`, new.`score` >> 21);
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14
		AND (old.`day`, old.`score` >> 14) != (new.`day`, new.`score` >> 14);
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST(old.`score` % 128 AS text), nullif(`scores` ->> ('$.' || (old.`score` % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
	SELECT new.`day`, `column1`, new.`score` >> `column1`, 1, iif(`column1` = 7, json_object(CAST(new.`score` % 128 AS text), 1), NULL)
	FROM (VALUES (21), (14), (7))
	WHERE `column1` = 7 OR (old.`day`, old.`score` >> `column1`) != (new.`day`, new.`score` >> `column1`)
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1,
		`scores` = json_set(`scores`, '$.' || (new.`score` % 128), coalesce(`scores` ->> ('$.' || (new.`score` % 128)), 0) + 1);
END;
--> statement-breakpoint
DROP TRIGGER `count_deleted_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14;
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST(old.`score` % 128 AS text), nullif(`scores` ->> ('$.' || (old.`score` % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
END;
