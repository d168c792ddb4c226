CREATE TABLE `daily_counts` (
	`day` integer NOT NULL,
	`counter` integer NOT NULL,
	`counts` text NOT NULL,
	`errors` text NOT NULL,
	PRIMARY KEY(`day`, `counter`)
);
