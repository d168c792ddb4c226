CREATE TABLE `day_lists` (
	`day` integer PRIMARY KEY NOT NULL,
	`everyone` integer,
	`regulars` integer,
	`top` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `league_days` (
	`monday` integer NOT NULL,
	`tier` integer NOT NULL,
	`league` integer NOT NULL,
	`before_day` integer NOT NULL,
	`entries` text NOT NULL,
	PRIMARY KEY(`monday`, `tier`, `league`)
);
--> statement-breakpoint
UPDATE `counters` SET `scores` = (
	SELECT json_group_object(CAST(`bin`.`bucket` % 128 AS text), `bin`.`count`) FROM `counters` AS `bin`
	WHERE `bin`.`day` = `counters`.`day` AND `bin`.`shift` = 14 AND `bin`.`count` > 0
		AND `bin`.`bucket` BETWEEN `counters`.`bucket` * 128 AND `counters`.`bucket` * 128 + 127)
WHERE `shift` = 21;
--> statement-breakpoint
DELETE FROM `counters` WHERE `shift` = 14;
--> statement-breakpoint
DROP TRIGGER `count_new_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_new_entry` AFTER INSERT ON `entries`
BEGIN
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1, json_object(CAST((new.`score` >> 14) % 128 AS text), 1)),
		(new.`day`, 7, new.`score` >> 7, 1, json_object(CAST(new.`score` % 128 AS text), 1))
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1,
		`scores` = json_set(coalesce(`scores`, '{}'), '$.' || ((new.`score` >> (`shift` - 7)) % 128),
			coalesce(`scores` ->> ('$.' || ((new.`score` >> (`shift` - 7)) % 128)), 0) + 1);
END;
--> statement-breakpoint
DROP TRIGGER `count_changed_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_changed_entry` AFTER UPDATE OF `day`, `score` ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST((old.`score` >> 14) % 128 AS text), nullif(`scores` ->> ('$.' || ((old.`score` >> 14) % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST(old.`score` % 128 AS text), nullif(`scores` ->> ('$.' || (old.`score` % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1, json_object(CAST((new.`score` >> 14) % 128 AS text), 1)),
		(new.`day`, 7, new.`score` >> 7, 1, json_object(CAST(new.`score` % 128 AS text), 1))
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1,
		`scores` = json_set(coalesce(`scores`, '{}'), '$.' || ((new.`score` >> (`shift` - 7)) % 128),
			coalesce(`scores` ->> ('$.' || ((new.`score` >> (`shift` - 7)) % 128)), 0) + 1);
END;
--> statement-breakpoint
DROP TRIGGER `count_deleted_entry`;
--> statement-breakpoint
CREATE TRIGGER `count_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST((old.`score` >> 14) % 128 AS text), nullif(`scores` ->> ('$.' || ((old.`score` >> 14) % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST(old.`score` % 128 AS text), nullif(`scores` ->> ('$.' || (old.`score` % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
END;
--> statement-breakpoint
CREATE TRIGGER `list_new_entry` AFTER INSERT ON `entries`
BEGIN
	DELETE FROM `day_lists` WHERE `day` BETWEEN new.`day` + 1 AND new.`day` + 14 AND EXISTS (
		SELECT 1 FROM `entries` WHERE `player_id` = new.`player_id` AND `entries`.`day` = `day_lists`.`day` AND `regular` = 1);
	UPDATE `day_lists` SET `top` = json_insert(`top`, '$[#]', json((
		SELECT json_array(`id`, `name`, `avatar`, new.`score`, new.`arrival`, new.`tries`, new.`regular` IS 1 AND 5 <= (
			SELECT count(*) FROM `entries` WHERE `player_id` = new.`player_id` AND `day` BETWEEN new.`day` - 14 AND new.`day` - 1))
		FROM `players` WHERE `id` = new.`player_id`)))
	WHERE `day` = new.`day` AND (new.`score` <= coalesce(`everyone`, new.`score`) OR (new.`regular` = 1 AND new.`score` <= coalesce(`regulars`, new.`score`)))
		AND EXISTS (SELECT 1 FROM `players` WHERE `id` = new.`player_id`);
	DELETE FROM `league_days` WHERE `before_day` > new.`day` AND (`monday`, `tier`, `league`) = (
		SELECT `monday`, `tier`, `seat` / 30 FROM `league_seats` WHERE `player_id` = new.`player_id` AND new.`day` - `monday` BETWEEN 0 AND 6);
END;
--> statement-breakpoint
CREATE TRIGGER `forget_changed_entry` AFTER UPDATE OF `day`, `score`, `arrival`, `tries`, `regular`, `first_try` ON `entries`
BEGIN
	DELETE FROM `league_days` WHERE `before_day` > old.`day` AND (`monday`, `tier`, `league`) = (
		SELECT `monday`, `tier`, `seat` / 30 FROM `league_seats` WHERE `player_id` = old.`player_id` AND old.`day` - `monday` BETWEEN 0 AND 6);
	DELETE FROM `league_days` WHERE old.`day` != new.`day` AND `before_day` > new.`day` AND (`monday`, `tier`, `league`) = (
		SELECT `monday`, `tier`, `seat` / 30 FROM `league_seats` WHERE `player_id` = new.`player_id` AND new.`day` - `monday` BETWEEN 0 AND 6);
END;
--> statement-breakpoint
CREATE TRIGGER `list_changed_entry` AFTER UPDATE OF `day`, `score`, `arrival`, `tries`, `regular` ON `entries`
BEGIN
	DELETE FROM `day_lists` WHERE `day` = old.`day` AND instr(`top`, json_quote(old.`player_id`))
		AND NOT (new.`day` = old.`day` AND new.`score` < old.`score` AND (new.`regular` IS 1 OR old.`regular` IS NOT 1));
	DELETE FROM `day_lists` WHERE old.`day` != new.`day` AND `day` > min(old.`day`, new.`day`);
	UPDATE `day_lists` SET `top` = json_insert(`top`, '$[#]', json((
		SELECT json_array(`id`, `name`, `avatar`, new.`score`, new.`arrival`, new.`tries`, new.`regular` IS 1 AND 5 <= (
			SELECT count(*) FROM `entries` WHERE `player_id` = new.`player_id` AND `day` BETWEEN new.`day` - 14 AND new.`day` - 1))
		FROM `players` WHERE `id` = new.`player_id`)))
	WHERE `day` = new.`day` AND (new.`score` <= coalesce(`everyone`, new.`score`) OR (new.`regular` = 1 AND new.`score` <= coalesce(`regulars`, new.`score`)))
		AND EXISTS (SELECT 1 FROM `players` WHERE `id` = new.`player_id`);
END;
--> statement-breakpoint
CREATE TRIGGER `list_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	DELETE FROM `day_lists` WHERE `day` = old.`day` AND instr(`top`, json_quote(old.`player_id`));
	DELETE FROM `day_lists` WHERE `day` BETWEEN old.`day` + 1 AND old.`day` + 14 AND EXISTS (
		SELECT 1 FROM `entries` WHERE `player_id` = old.`player_id` AND `entries`.`day` = `day_lists`.`day` AND `regular` = 1);
	DELETE FROM `league_days` WHERE `before_day` > old.`day` AND (`monday`, `tier`, `league`) = (
		SELECT `monday`, `tier`, `seat` / 30 FROM `league_seats` WHERE `player_id` = old.`player_id` AND old.`day` - `monday` BETWEEN 0 AND 6);
END;
--> statement-breakpoint
CREATE TRIGGER `list_changed_player` AFTER UPDATE OF `name`, `avatar` ON `players`
BEGIN
	DELETE FROM `day_lists`
	WHERE `day` IN (SELECT `day` FROM `entries` WHERE `player_id` = old.`id`) AND instr(`top`, json_quote(old.`id`));
END;
--> statement-breakpoint
CREATE TRIGGER `drop_long_list` AFTER UPDATE ON `day_lists` WHEN json_array_length(new.`top`) > 400
BEGIN
	DELETE FROM `day_lists` WHERE `day` = new.`day`;
END;
--> statement-breakpoint
CREATE TRIGGER `forget_moved_seat` AFTER UPDATE ON `league_seats`
BEGIN
	DELETE FROM `league_days` WHERE `monday` = old.`monday` AND `tier` = old.`tier` AND `league` = old.`seat` / 30;
END;
--> statement-breakpoint
CREATE TRIGGER `forget_deleted_seat` AFTER DELETE ON `league_seats`
BEGIN
	DELETE FROM `league_days` WHERE `monday` = old.`monday` AND `tier` = old.`tier` AND `league` = old.`seat` / 30;
END;
--> statement-breakpoint
CREATE TRIGGER `forget_settled_league` AFTER INSERT ON `league_outcomes`
BEGIN
	DELETE FROM `league_days` WHERE `monday` = new.`monday` AND `tier` = new.`tier` AND `league` = new.`league`;
END;
