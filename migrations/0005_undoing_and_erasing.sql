CREATE TABLE `clubs_to_vacate` (
	`club_id` text PRIMARY KEY NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `operator_log` RENAME TO `old_operator_log`;
--> statement-breakpoint
CREATE TABLE `operator_log` (
	`at_ms` integer NOT NULL,
	`action` text NOT NULL,
	`player_id` text,
	`club_id` text,
	`name` text,
	`count` integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `operator_log_by_player` ON `operator_log` (`player_id`);--> statement-breakpoint
CREATE INDEX `operator_log_by_club` ON `operator_log` (`club_id`);--> statement-breakpoint
CREATE TABLE `withheld_entries` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	`score` integer NOT NULL,
	`arrival` integer NOT NULL,
	`run` text,
	`tries` integer,
	`regular` integer,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `operator_log` (`at_ms`, `action`, `player_id`, `club_id`, `name`, `count`)
SELECT `at_ms`, `action`, `players`.`id`, `clubs`.`id`,
	iif(coalesce(`players`.`id`, `clubs`.`id`) IS NULL, NULL, substr(`subject`, length(`subject_id`) + 2)),
	iif(coalesce(`players`.`id`, `clubs`.`id`) IS NULL, count(*), 1)
FROM (
	SELECT `at_ms`, `action`, `value` AS `subject`, substr(`value`, 1, instr(`value` || ' ', ' ') - 1) AS `subject_id`
	FROM `old_operator_log`, json_each(`old_operator_log`.`players`))
LEFT JOIN `players` ON `players`.`id` = `subject_id` AND `action` NOT IN ('dismiss', 'reset-club')
LEFT JOIN `clubs` ON `clubs`.`id` = `subject_id` AND `action` = 'reset-club' AND json_array_length(`club`, '$.seats') > 0
GROUP BY `at_ms`, `action`, `players`.`id`, `clubs`.`id`;
--> statement-breakpoint
DROP TABLE `old_operator_log`;
--> statement-breakpoint
INSERT INTO `clubs_to_vacate` (`club_id`) SELECT `id` FROM `clubs` WHERE json_array_length(`club`, '$.seats') > 0;
--> statement-breakpoint
DROP TRIGGER `erase_memberships`;
--> statement-breakpoint
CREATE TRIGGER `erase_memberships` AFTER DELETE ON `players`
BEGIN
	INSERT OR IGNORE INTO `clubs_to_vacate` (`club_id`) SELECT `club_id` FROM `memberships` WHERE `player_id` = old.`id`;
	DELETE FROM `memberships` WHERE `player_id` = old.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `erase_moderation` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `withheld_entries` WHERE `player_id` = old.`id`;
	UPDATE `operator_log` SET `player_id` = NULL, `name` = NULL WHERE `player_id` = old.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `forget_ended_club` AFTER UPDATE OF `club` ON `clubs` WHEN json_array_length(new.`club`, '$.seats') = 0
BEGIN
	UPDATE `operator_log` SET `club_id` = NULL, `name` = NULL WHERE `club_id` = new.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `forget_copy_of_club` AFTER DELETE ON `clubs`
BEGIN
	DELETE FROM `operator_log` WHERE `club_id` = old.`id`;
END;
