PRAGMA defer_foreign_keys=TRUE;
CREATE TABLE d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null);
INSERT INTO "d1_migrations" VALUES(1,'0000_init.sql','2027-01-02 13:34:03');
INSERT INTO "d1_migrations" VALUES(2,'0001_shards.sql','2027-01-02 13:34:03');
INSERT INTO "d1_migrations" VALUES(3,'0002_clubs_and_moderation.sql','2027-01-02 13:34:03');
INSERT INTO "d1_migrations" VALUES(4,'0003_counts.sql','2027-01-02 13:34:03');
INSERT INTO "d1_migrations" VALUES(5,'0004_scores_in_leaves.sql','2027-01-02 13:34:03');
CREATE TABLE `counters` (
	`day` integer NOT NULL,
	`shift` integer NOT NULL,
	`bucket` integer NOT NULL,
	`count` integer NOT NULL, `scores` text,
	PRIMARY KEY(`day`, `shift`, `bucket`)
) WITHOUT ROWID;
INSERT INTO "counters" VALUES(68,7,2097519,1,'{"24":1}');
INSERT INTO "counters" VALUES(68,7,2097628,1,'{"72":1}');
INSERT INTO "counters" VALUES(68,14,16386,1,NULL);
INSERT INTO "counters" VALUES(68,14,16387,1,NULL);
INSERT INTO "counters" VALUES(68,21,128,2,NULL);
INSERT INTO "counters" VALUES(69,7,3145962,0,'{}');
INSERT INTO "counters" VALUES(69,14,24577,0,NULL);
INSERT INTO "counters" VALUES(69,21,192,0,NULL);
CREATE TABLE `dailies` (
	`date` text PRIMARY KEY NOT NULL,
	`level` text NOT NULL
);
CREATE TABLE `entries` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	`score` integer NOT NULL,
	`arrival` integer NOT NULL,
	`run` text, `tries` integer, `regular` integer,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('6HNEGR3N70WY01',68,268496456,47103182,'{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[3211,6421,9632,12842,16053,19263,22474,25684,28895,32105,35316,38526,41737,44947,48158,51368,54579,57789,61000]}',NULL,NULL);
INSERT INTO "entries" VALUES('TT2G1B2NRQ4Q01',68,268482456,47103018,'{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[2474,4947,7421,9895,12368,14842,17316,19789,22263,24737,27211,29684,32158,34632,37105,39579,42053,44526,47000]}',NULL,NULL);
CREATE TABLE `links` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`recovery_hash` text NOT NULL,
	`barred` integer DEFAULT false NOT NULL
, `created_at_ms` integer) WITHOUT ROWID;
INSERT INTO "players" VALUES('6HNEGR3N70WY01','Speedy','qrmXcU1fxpM9U4+Z98PnV+5jgJrtnvdUuVLdecIXuAI=',0,1773029103169);
INSERT INTO "players" VALUES('TT2G1B2NRQ4Q01','지우 O''Neil','1AdRD8Od6TYdN72UjUcbjVXJXTqZ/J9MBjtjhE2xoh4=',0,1773029102994);
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
INSERT INTO "sessions" VALUES('OFm5LDv1MDgtXeeDkzxMEp6bk4XnbAUOzB+59Vrlok4=','6HNEGR3N70WY01',1807589103169);
INSERT INTO "sessions" VALUES('lfHhogzRp80so3z4bx36ctnZTceMpUhEJpTdIFKD74g=','TT2G1B2NRQ4Q01',1807589102994);
CREATE TABLE `cutoffs` (
	`day` integer PRIMARY KEY NOT NULL,
	`everyone` integer,
	`regulars` integer
);
CREATE TABLE `fact_pages` (
	`player_id` text NOT NULL,
	`page` text NOT NULL,
	`revision` integer NOT NULL,
	`facts` text NOT NULL,
	PRIMARY KEY(`player_id`, `page`)
) WITHOUT ROWID;
CREATE TABLE `removals` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
INSERT INTO "removals" VALUES('6HNEGR3N70WY01',69);
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`club` text NOT NULL
);
INSERT INTO "clubs" VALUES('QJ0C1CTR2HSA',5,'{"id":"QJ0C1CTR2HSA","version":5,"name":"우리 반","invite":"995BJP5QR090YFBAQJ0C1CTR2HSA","foundedOn":"2026-03-09","seats":[{"playerId":"759QCX4WKA5H","number":1},{"playerId":"6EHG6HH48GRN","number":2},{"playerId":"TT2G1B2NRQ4Q01","number":3},{"playerId":"C87PK76M41NH","number":4},{"playerId":"701M4BWH8K0E","number":5}],"lastSeatNumber":5}');
INSERT INTO "clubs" VALUES('YMTZRRV76CQB01',2,'{"id":"YMTZRRV76CQB01","version":2,"name":"Night owls","invite":"KY8FKSE3MJF0XNHRYMTZRRV76CQB01","foundedOn":"2026-03-09","seats":[{"playerId":"TT2G1B2NRQ4Q01","number":1},{"playerId":"6EHG6HH48GRN","number":2}],"lastSeatNumber":2}');
CREATE TABLE `memberships` (
	`player_id` text NOT NULL,
	`club_id` text NOT NULL,
	`held_until_ms` integer,
	PRIMARY KEY(`player_id`, `club_id`)
) WITHOUT ROWID;
INSERT INTO "memberships" VALUES('TT2G1B2NRQ4Q01','QJ0C1CTR2HSA',NULL);
INSERT INTO "memberships" VALUES('TT2G1B2NRQ4Q01','YMTZRRV76CQB01',NULL);
CREATE TABLE `operator_log` (
	`at_ms` integer NOT NULL,
	`action` text NOT NULL,
	`players` text NOT NULL
);
INSERT INTO "operator_log" VALUES(1798897235651,'remove 2026-03-10','["6HNEGR3N70WY01 Speedy"]');
CREATE TABLE `reports` (
	`name` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`place` text NOT NULL,
	`at_ms` integer NOT NULL
) WITHOUT ROWID;
CREATE TABLE `daily_counts` (
	`day` integer NOT NULL,
	`counter` integer NOT NULL,
	`counts` text NOT NULL,
	`errors` text NOT NULL,
	PRIMARY KEY(`day`, `counter`)
);
DELETE FROM sqlite_sequence;
INSERT INTO "sqlite_sequence" VALUES('d1_migrations',5);
CREATE INDEX `entries_by_rank` ON `entries` (`day`,`score`,`arrival`);
CREATE INDEX `links_by_player` ON `links` (`player_id`);
CREATE UNIQUE INDEX `players_recovery_hash_unique` ON `players` (`recovery_hash`);
CREATE INDEX `sessions_by_player` ON `sessions` (`player_id`);
CREATE INDEX `entries_of_regulars` ON `entries` (`day`,`score`,`arrival`) WHERE regular = 1;
CREATE INDEX `memberships_by_club` ON `memberships` (`club_id`);
CREATE TRIGGER `lift_cutoffs` AFTER DELETE ON `entries` WHEN old.`run` IS NOT NULL
BEGIN
	DELETE FROM `cutoffs` WHERE `day` = old.`day`;
END;
CREATE TRIGGER `erase_player` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `entries` WHERE `player_id` = old.`id`;
	DELETE FROM `removals` WHERE `player_id` = old.`id`;
	DELETE FROM `fact_pages` WHERE `player_id` = old.`id`;
	DELETE FROM `links` WHERE `player_id` = old.`id`;
	DELETE FROM `sessions` WHERE `player_id` = old.`id`;
END;
CREATE TRIGGER `erase_memberships` AFTER DELETE ON `players`
BEGIN
	DELETE FROM `memberships` WHERE `player_id` = old.`id`;
END;
CREATE TRIGGER `count_new_entry` AFTER INSERT ON `entries`
BEGIN
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`, `scores`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1, NULL),
		(new.`day`, 14, new.`score` >> 14, 1, NULL),
		(new.`day`, 7, new.`score` >> 7, 1, json_object(CAST(new.`score` % 128 AS text), 1))
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1,
		`scores` = json_set(`scores`, '$.' || (new.`score` % 128), coalesce(`scores` ->> ('$.' || (new.`score` % 128)), 0) + 1);
END;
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
CREATE TRIGGER `count_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14;
	UPDATE `counters` SET `count` = `count` - 1,
		`scores` = json_patch(`scores`, json_object(CAST(old.`score` % 128 AS text), nullif(`scores` ->> ('$.' || (old.`score` % 128)), 1) - 1))
	WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
END;
