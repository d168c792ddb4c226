ALTER TABLE `entries` ADD `first_try` integer;--> statement-breakpoint
ALTER TABLE `withheld_entries` ADD `first_try` integer;