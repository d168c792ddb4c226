CREATE TABLE `journal_outbox` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`about` text NOT NULL,
	`value` text
);
--> statement-breakpoint
CREATE TRIGGER `journal_erasure` AFTER DELETE ON `players`
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`) VALUES ('erased', json_array(old.`id`));
END;
--> statement-breakpoint
CREATE TRIGGER `journal_recovery_code` AFTER UPDATE OF `recovery_hash` ON `players` WHEN new.`recovery_hash` != old.`recovery_hash`
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('recovery-code', json_array(new.`id`), new.`recovery_hash`);
END;
--> statement-breakpoint
CREATE TRIGGER `journal_bar` AFTER UPDATE OF `barred` ON `players` WHEN new.`barred` != old.`barred`
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`) VALUES (iif(new.`barred`, 'barred', 'unbarred'), json_array(new.`id`));
END;
--> statement-breakpoint
CREATE TRIGGER `journal_sign_out` AFTER DELETE ON `sessions`
WHEN old.`expires_at_ms` > unixepoch() * 1000 AND EXISTS (SELECT 1 FROM `players` WHERE `id` = old.`player_id`)
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('signed-out', json_array(old.`player_id`), old.`token_hash`);
END;
--> statement-breakpoint
CREATE TRIGGER `journal_removal` AFTER INSERT ON `removals`
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('removed', json_array(new.`player_id`), new.`day`);
END;
--> statement-breakpoint
-- Pruning also deletes removals, but only after their day's counters, and it pardons nobody.
CREATE TRIGGER `journal_reinstatement` AFTER DELETE ON `removals`
WHEN EXISTS (SELECT 1 FROM `players` WHERE `id` = old.`player_id`) AND EXISTS (SELECT 1 FROM `counters` WHERE `day` = old.`day`)
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('reinstated', json_array(old.`player_id`), old.`day`);
END;
