PRAGMA defer_foreign_keys=TRUE;
CREATE TABLE d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null);
INSERT INTO "d1_migrations" VALUES(1,'0000_init.sql','2027-01-02 13:34:02');
INSERT INTO "d1_migrations" VALUES(2,'0001_shards.sql','2027-01-02 13:34:02');
INSERT INTO "d1_migrations" VALUES(3,'0002_clubs_and_moderation.sql','2027-01-02 13:34:02');
INSERT INTO "d1_migrations" VALUES(4,'0003_counts.sql','2027-01-02 13:34:02');
INSERT INTO "d1_migrations" VALUES(5,'0004_scores_in_leaves.sql','2027-01-02 13:34:02');
CREATE TABLE `counters` (
	`day` integer NOT NULL,
	`shift` integer NOT NULL,
	`bucket` integer NOT NULL,
	`count` integer NOT NULL, `scores` text,
	PRIMARY KEY(`day`, `shift`, `bucket`)
) WITHOUT ROWID;
INSERT INTO "counters" VALUES(68,7,2097181,1,'{"88":1}');
INSERT INTO "counters" VALUES(68,7,2097464,1,'{"64":1}');
INSERT INTO "counters" VALUES(68,7,2097573,0,'{}');
INSERT INTO "counters" VALUES(68,7,2097683,0,'{}');
INSERT INTO "counters" VALUES(68,14,16384,1,NULL);
INSERT INTO "counters" VALUES(68,14,16386,1,NULL);
INSERT INTO "counters" VALUES(68,14,16387,0,NULL);
INSERT INTO "counters" VALUES(68,14,16388,0,NULL);
INSERT INTO "counters" VALUES(68,21,128,2,NULL);
INSERT INTO "counters" VALUES(69,7,3146431,1,'{"16":1}');
INSERT INTO "counters" VALUES(69,14,24581,1,NULL);
INSERT INTO "counters" VALUES(69,21,192,1,NULL);
CREATE TABLE `dailies` (
	`date` text PRIMARY KEY NOT NULL,
	`level` text NOT NULL
);
INSERT INTO "dailies" VALUES('2026-03-09','{"format":1,"game":"park","id":"2026-03-09","cols":7,"rows":9,"bays":4,"plaza":5,"rides":[{"id":"a","kind":"carousel","color":"O","at":[0,0],"dir":"left"},{"id":"b","kind":"carousel","color":"T","at":[2,0],"dir":"up"},{"id":"c","kind":"carousel","color":"K","at":[4,0],"dir":"left"},{"id":"d","kind":"viking","color":"O","at":[6,0],"dir":"down"},{"id":"e","kind":"teacup","color":"P","at":[0,2],"dir":"left","rail":true},{"id":"f","kind":"viking","color":"P","at":[3,2],"dir":"left"},{"id":"g","kind":"teacup","color":"G","at":[0,3],"dir":"up"},{"id":"h","kind":"carousel","color":"K","at":[1,3],"dir":"left","rail":true},{"id":"i","kind":"viking","color":"G","at":[3,4],"dir":"up","mystery":true},{"id":"j","kind":"teacup","color":"G","at":[5,4],"dir":"left"},{"id":"k","kind":"teacup","color":"T","at":[0,5],"dir":"left","maintenance":6},{"id":"l","kind":"teacup","color":"T","at":[4,5],"dir":"down","mystery":true},{"id":"m","kind":"coaster","color":"K","at":[6,5],"dir":"down"},{"id":"n","kind":"teacup","color":"O","at":[5,6],"dir":"down"},{"id":"o","kind":"teacup","color":"G","at":[1,7],"dir":"up"},{"id":"p","kind":"teacup","color":"T","at":[3,7],"dir":"left","rail":true},{"id":"q","kind":"viking","color":"P","at":[2,8],"dir":"right","mystery":true}],"obstacles":[{"kind":"fountain","at":[2,6]},{"kind":"flowerbed","at":[5,5]}],"queue":"K K O K O KK K P P P PPP K KKK P T T T T K K T O OOO O K K O O O T T T K T T G K K T T KK K K K O GG G G K K T K K K K K T T K K K O P P P PP P OOO PP PP P P G G G G G G G GGG G GGG TT T GG G T T O OOO O TT T TT O O","minBays":2,"target":3,"solution":"m q a b c e+1 g k h n e f i j o p-1 l d p"}');
INSERT INTO "dailies" VALUES('2026-03-10','{"format":1,"game":"park","id":"2026-03-10","cols":7,"rows":9,"bays":4,"plaza":5,"rides":[{"id":"a","kind":"coaster","color":"G","at":[0,0],"dir":"up"},{"id":"b","kind":"teacup","color":"Y","at":[3,0],"dir":"down","mystery":true},{"id":"c","kind":"viking","color":"O","at":[4,0],"dir":"right"},{"id":"d","kind":"teacup","color":"K","at":[1,1],"dir":"up"},{"id":"e","kind":"teacup","color":"K","at":[4,1],"dir":"left","rail":true},{"id":"f","kind":"teacup","color":"O","at":[2,2],"dir":"left","rail":true},{"id":"g","kind":"viking","color":"P","at":[4,2],"dir":"right"},{"id":"h","kind":"viking","color":"G","at":[4,3],"dir":"up","mystery":true},{"id":"i","kind":"teacup","color":"O","at":[0,4],"dir":"right","mystery":true},{"id":"j","kind":"teacup","color":"Y","at":[2,4],"dir":"right","rail":true},{"id":"k","kind":"carousel","color":"K","at":[5,4],"dir":"down","maintenance":3},{"id":"l","kind":"carousel","color":"P","at":[0,5],"dir":"down"},{"id":"m","kind":"coaster","color":"K","at":[2,5],"dir":"up"},{"id":"n","kind":"teacup","color":"P","at":[3,6],"dir":"right"},{"id":"o","kind":"viking","color":"Y","at":[5,6],"dir":"down"},{"id":"p","kind":"carousel","color":"G","at":[0,7],"dir":"left"}],"obstacles":[{"kind":"fountain","at":[5,3]},{"kind":"flowerbed","at":[1,3]}],"queue":"K K KK K P O O PPP P O O O P G G GGG G GG G G P Y KKK K K K Y YYY Y KK K Y K OO P P P P P G GGG PPP P P O G G G GG G GG G O PPP G O O O GGG G G Y Y Y YYY Y Y O OOO O Y Y K K K K KKK PP K K K KKK K K KK","minBays":3,"target":3,"solution":"d g c p o k l a f e+1 h n j+2 b j i e m"}');
CREATE TABLE `entries` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	`score` integer NOT NULL,
	`arrival` integer NOT NULL,
	`run` text, `tries` integer, `regular` integer,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('6EHG6HH48GRN',68,268475456,47102893,'{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[2105,4211,6316,8421,10526,12632,14737,16842,18947,21053,23158,25263,27368,29474,31579,33684,35789,37895,40000]}',NULL,NULL);
INSERT INTO "entries" VALUES('6EHG6HH48GRN',69,402743184,43200350,'{"moves":"d g c p o k l a f e+1 h n j+2 b j i e m","times":[5000,10000,15000,20000,25000,30000,35000,40000,45000,50000,55000,60000,65000,70000,75000,80000,85000,90000]}',NULL,NULL);
INSERT INTO "entries" VALUES('759QCX4WKA5H',68,268439256,43812288,'{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[537,646,647,800,1000,1200,1400,1600,1800,2000,2200,2400,2600,2800,3000,3200,3400,3600,3800]}',1,NULL);
CREATE TABLE `links` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
INSERT INTO "links" VALUES('TEKY6RXcEGT3Jsq8sGwXNAZpYSFdVk+PDUj7fUSJpmk=','6EHG6HH48GRN',1773112800532);
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`recovery_hash` text NOT NULL,
	`barred` integer DEFAULT false NOT NULL
, `created_at_ms` integer) WITHOUT ROWID;
INSERT INTO "players" VALUES('6EHG6HH48GRN','Sam','hmog9eC16my8BJKmrT0YArnhsBW8QkaQWcw5/ff0Ha4=',0,1773029102852);
INSERT INTO "players" VALUES('759QCX4WKA5H','Mina','6eHxPFpY7H20kd210Yj61ELhHmyBsN+nlGJUIvghqNE=',0,1773025811570);
INSERT INTO "players" VALUES('C87PK76M41NH','Troll','N30ZmVgXHotVrN9Rc9yvi1F15ROUmJ4iP7VSGlG4Hg4=',1,1773029103089);
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
INSERT INTO "sessions" VALUES('+8/txQoqH7NNFr8YfyIyhJPkvpgaRXrQhE7dCHNeUkA=','6EHG6HH48GRN',1807590004165);
INSERT INTO "sessions" VALUES('JTPgVNfbClR/j3lUYkMfp6v8iBE3/Mmce6OUN0UWcFg=','6EHG6HH48GRN',1807589102852);
INSERT INTO "sessions" VALUES('PjS1h+hriO/ptbTvbBWHXvSoF2xwkmO4B8cK3rwrhxo=','759QCX4WKA5H',1807590012507);
INSERT INTO "sessions" VALUES('dbv3WzahllUfBX0TQgcpjGzs0OcuS0DoKmoY/K+Dg2c=','C87PK76M41NH',1807589103089);
INSERT INTO "sessions" VALUES('mNTI9/bbWwhWDp4gPxw8ok0U7//PopC0wep1/8fx3P4=','759QCX4WKA5H',1807585811570);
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
INSERT INTO "fact_pages" VALUES('6EHG6HH48GRN','park',1773030010,'{"park.level":{"1":[1773030010,{"stars":3,"peak":1,"ms":1000}]},"park.cleared":{"campaign":[1773030010,1]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','2026-03',1773111606,'{"park.day":{"2026-03-09":[1773025812,{"best":{"stars":3,"peak":2,"ms":3800},"streak":true}],"2026-03-10":[1773111606,{"best":{"stars":3,"peak":3,"ms":3800},"streak":true}]},"park.tries":{"2026-03-09":[1773025812,{"begun":{"44a24d":1},"cleared":{"3800":1}}],"2026-03-10":[1773111606,{"begun":{"44a24d":2},"cleared":{"3800":2}}]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','cat',1773027007,'{"cat.stars":{"1":[1773027007,3]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','chunkey',1773027614,'{"chunkey.best":{"easy":[1773027312,[0,8]]},"chunkey.ladder":{"long-plaza":[1773027614,[0,7]]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','dodge',1773027008,'{"dodge.best":{"score":[1773027008,32]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','endless',1773026121,'{"park.tally":{"44a24d6e8859ea90":[1773026118,{"stars":9,"perfect":3,"boards":3,"firstTries":3}]},"park.ladder":{"own":[1773026121,{"standing":{"turn":8,"rung":9,"number":4401,"tries":1,"run":3,"recent":[{"grade":4,"number":4396,"stars":3,"ms":2600,"step":"up"},{"grade":4,"number":4398,"stars":3,"ms":2800,"step":"up"},{"grade":5,"number":4400,"stars":3,"ms":3400,"step":"up"}]},"bestGrade":5,"bestRun":3}]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','park',1773112505,'{"park.level":{"1":[1773025812,{"stars":3,"peak":1,"ms":1000}],"2":[1773025812,{"stars":3,"peak":1,"ms":1200}],"3":[1773025812,{"stars":3,"peak":2,"ms":1200}],"4":[1773025812,{"stars":3,"peak":1,"ms":1800}],"5":[1773025812,{"stars":3,"peak":1,"ms":1800}],"6":[1773025812,{"stars":3,"peak":2,"ms":2000}],"7":[1773025812,{"stars":3,"peak":2,"ms":2600}],"8":[1773025812,{"stars":3,"peak":1,"ms":3000}],"9":[1773025812,{"stars":3,"peak":2,"ms":2600}],"10":[1773025812,{"stars":3,"peak":2,"ms":2600}]},"park.cleared":{"campaign":[1773025812,10]},"park.spent":{"44a24d6e8859ea90":[1773112505,{"crane":1,"bay":0,"paint":0}]}}');
INSERT INTO "fact_pages" VALUES('759QCX4WKA5H','prism',1773027007,'{"prism.stars":{"1":[1773027007,3]}}');
CREATE TABLE `removals` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
INSERT INTO "settings" VALUES('shards','2');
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
INSERT INTO "memberships" VALUES('6EHG6HH48GRN','QJ0C1CTR2HSA',NULL);
INSERT INTO "memberships" VALUES('6EHG6HH48GRN','YMTZRRV76CQB01',NULL);
INSERT INTO "memberships" VALUES('759QCX4WKA5H','QJ0C1CTR2HSA',NULL);
INSERT INTO "memberships" VALUES('C87PK76M41NH','QJ0C1CTR2HSA',NULL);
CREATE TABLE `operator_log` (
	`at_ms` integer NOT NULL,
	`action` text NOT NULL,
	`players` text NOT NULL
);
INSERT INTO "operator_log" VALUES(1798897231685,'bar','["C87PK76M41NH Troll"]');
INSERT INTO "operator_log" VALUES(1798897239544,'erase','["701M4BWH8K0E"]');
CREATE TABLE `reports` (
	`name` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`place` text NOT NULL,
	`at_ms` integer NOT NULL
) WITHOUT ROWID;
INSERT INTO "reports" VALUES('Speedy',1,'ranking',1773029103344);
INSERT INTO "reports" VALUES('Troll',1,'club',1773029103322);
CREATE TABLE `daily_counts` (
	`day` integer NOT NULL,
	`counter` integer NOT NULL,
	`counts` text NOT NULL,
	`errors` text NOT NULL,
	PRIMARY KEY(`day`, `counter`)
);
INSERT INTO "daily_counts" VALUES(68,0,'{"players":1,"newcomers":1,"engine:blink":1,"app:none":1,"board:1:started":2,"first-move:2":5,"board:1:cleared":2,"board:2:started":1,"board:2:cleared":1,"board:3:started":1,"board:3:cleared":1,"board:4:started":1,"board:4:cleared":1,"board:5:started":1,"first-move:5":8,"board:5:cleared":1,"board:6:started":1,"first-move:10":2,"board:6:cleared":1,"board:7:started":1,"board:7:cleared":1,"board:8:started":1,"board:8:cleared":1,"board:9:started":1,"board:9:cleared":1,"board:10:started":1,"board:10:cleared":1,"board:11:started":1,"board:11:left":1,"park:begun":1,"board:daily:started":1,"park:cleared":1,"park:first-try":1,"board:daily:cleared":1,"board:endless:started":4,"board:endless:cleared":3,"board:endless:left":1,"link:new:opened":1,"board:challenge:started":2,"link:new:moved":1,"board:challenge:stalled":2,"board:challenge:left":1,"link:new:shared":1,"board:race:started":1,"first-move:20":1,"board:race:left":1,"link:new:cleared":1}','[]');
INSERT INTO "daily_counts" VALUES(69,0,'{"players":1,"return:1":1,"park:begun":1,"board:daily:started":2,"first-move:2":1,"board:daily:stalled":1,"park:cleared":1,"board:daily:cleared":1,"engine:blink":1,"app:none":1,"link:known:opened":2,"first-move:5":2,"board:11:left":2}','[]');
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
