CREATE TABLE `uncounted` (
	`day` integer PRIMARY KEY NOT NULL,
	`scores` text NOT NULL
);
--> statement-breakpoint
INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
SELECT `day`, 18, `bucket` >> 11, sum(`count`), json_group_object(CAST(`bucket` % 2048 AS text), `count`)
FROM `counters` WHERE `shift` = 7 AND `count` > 0 GROUP BY `day`, `bucket` >> 11;
--> statement-breakpoint
INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
SELECT `day`, 13, `bucket` >> 6, sum(`value`), json_group_object(CAST(`bucket` % 64 * 128 + `key` AS text), `value`)
FROM `counters`, json_each(`counters`.`scores`) WHERE `shift` = 7 AND `count` > 0 GROUP BY `day`, `bucket` >> 6;
--> statement-breakpoint
DELETE FROM `counters` WHERE `shift` = 7;
--> statement-breakpoint
DROP TRIGGER `count_new_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_new_entry` AFTER INSERT ON `entries`
BEGIN
	INSERT INTO `uncounted` (`day`, `scores`)
	SELECT new.`day`, '[' || new.`score` || ']' WHERE NOT EXISTS (SELECT 1 FROM `folded_days` WHERE `day` = new.`day`)
	ON CONFLICT (`day`) DO UPDATE SET `scores` = rtrim(`scores`, ']') || ',' || ltrim(excluded.`scores`, '[');
END;
--> statement-breakpoint
DROP TRIGGER `count_changed_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_changed_entry` AFTER UPDATE OF `day`, `score` ON `entries`
BEGIN
	INSERT INTO `uncounted` (`day`, `scores`)
	SELECT old.`day`, '[' || -old.`score` || iif(new.`day` = old.`day`, ',' || new.`score`, '') || ']'
	WHERE NOT EXISTS (SELECT 1 FROM `folded_days` WHERE `day` = old.`day`)
	ON CONFLICT (`day`) DO UPDATE SET `scores` = rtrim(`scores`, ']') || ',' || ltrim(excluded.`scores`, '[');
	INSERT INTO `uncounted` (`day`, `scores`)
	SELECT new.`day`, '[' || new.`score` || ']'
	WHERE new.`day` != old.`day` AND NOT EXISTS (SELECT 1 FROM `folded_days` WHERE `day` = new.`day`)
	ON CONFLICT (`day`) DO UPDATE SET `scores` = rtrim(`scores`, ']') || ',' || ltrim(excluded.`scores`, '[');
END;
--> statement-breakpoint
DROP TRIGGER `count_deleted_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	INSERT INTO `uncounted` (`day`, `scores`)
	SELECT old.`day`, '[' || -old.`score` || ']' WHERE NOT EXISTS (SELECT 1 FROM `folded_days` WHERE `day` = old.`day`)
	ON CONFLICT (`day`) DO UPDATE SET `scores` = rtrim(`scores`, ']') || ',' || ltrim(excluded.`scores`, '[');
END;
--> statement-breakpoint
CREATE TRIGGER `count_scores` AFTER DELETE ON `uncounted`
BEGIN
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
	SELECT old.`day`, `size`, `child` >> (`size` - `child_size`), sum(`change`),
		json_group_object(CAST(`child` % (1 << (`size` - `child_size`)) AS text), `change`)
	FROM (
		SELECT `size`, `child_size`, abs(`value`) >> `child_size` AS `child`, sum(sign(`value`)) AS `change`
		FROM (SELECT 21 AS `size`, 14 AS `child_size` UNION ALL SELECT 18, 7 UNION ALL SELECT 13, 0) CROSS JOIN json_each(old.`scores`)
		GROUP BY 1, 3)
	WHERE `change` != 0 GROUP BY 2, 3
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + excluded.`count`,
		`scores` = json_patch(coalesce(`scores`, '{}'), (
			SELECT json_group_object(`key`, nullif(`value` + coalesce(`counters`.`scores` ->> ('$.' || `key`), 0), 0))
			FROM json_each(excluded.`scores`)));
END;
--> statement-breakpoint
-- The Worker has the scores counted long before this. It bounds the row when many entries change at once.
CREATE TRIGGER `count_many_scores` AFTER UPDATE ON `uncounted` WHEN length(new.`scores`) > 60000
BEGIN
	DELETE FROM `uncounted` WHERE `day` = new.`day`;
END;
