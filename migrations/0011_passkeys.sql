CREATE TABLE `passkeys` (
	`player_id` text NOT NULL,
	`id_hash` text NOT NULL,
	`id` text NOT NULL,
	`public_key` text NOT NULL,
	`algorithm` text NOT NULL,
	`domain` text NOT NULL,
	`provider` text,
	`is_synced` integer NOT NULL,
	`created_at_ms` integer NOT NULL,
	`used_at_ms` integer,
	PRIMARY KEY(`player_id`, `id_hash`)
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `players` ADD `is_code_saved` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `created_at_ms` integer;--> statement-breakpoint
ALTER TABLE `sessions` ADD `browser` text;--> statement-breakpoint
ALTER TABLE `sessions` ADD `system` text;--> statement-breakpoint
ALTER TABLE `sessions` ADD `is_device` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `passkey_hash` text;
--> statement-breakpoint
CREATE TRIGGER `erase_passkeys` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `passkeys` WHERE `player_id` = old.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `end_passkey` AFTER DELETE ON `passkeys` WHEN EXISTS (SELECT 1 FROM `players` WHERE `id` = old.`player_id`)
BEGIN
	INSERT INTO `journal_outbox` (`kind`, `about`, `value`) VALUES ('passkey-removed', json_array(old.`player_id`), old.`id_hash`);
	DELETE FROM `sessions` WHERE `player_id` = old.`player_id` AND `passkey_hash` = old.`id_hash`;
END;
