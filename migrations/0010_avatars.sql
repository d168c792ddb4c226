ALTER TABLE `players` ADD `avatar` integer;
--> statement-breakpoint
CREATE TRIGGER `journal_avatar` AFTER UPDATE OF `avatar` ON `players` WHEN new.`avatar` IS NOT old.`avatar`
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('avatar', json_array(new.`id`), new.`avatar`);
END;
