CREATE TABLE d1_migrations (
      id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null);
--> statement-breakpoint
INSERT INTO "d1_migrations" VALUES
(1, '0000_init.sql', '2026-12-26 11:58:14');
--> statement-breakpoint
CREATE TABLE `counters` (
	`day` integer NOT NULL,
	`shift` integer NOT NULL,
	`bucket` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`day`, `shift`, `bucket`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO "counters" VALUES
(68, 0, 268441456, 1),
(68, 0, 268442845, 1),
(68, 0, 271435456, 2),
(68, 7, 2097198, 1),
(68, 7, 2097209, 1),
(68, 7, 2120589, 2),
(68, 14, 16384, 2),
(68, 14, 16567, 2),
(68, 21, 128, 2),
(68, 21, 129, 2),
(69, 0, 405653184, 1),
(69, 7, 3169165, 1),
(69, 14, 24759, 1),
(69, 21, 193, 1);
--> statement-breakpoint
CREATE TABLE `dailies` (
	`date` text PRIMARY KEY NOT NULL,
	`level` text NOT NULL
);
--> statement-breakpoint
INSERT INTO "dailies" VALUES
('2026-03-09', '{"format":1,"game":"park","id":"2026-03-09","cols":7,"rows":9,"bays":4,"plaza":5,"rides":[{"id":"a","kind":"carousel","color":"O","at":[0,0],"dir":"left"},{"id":"b","kind":"carousel","color":"T","at":[2,0],"dir":"up"},{"id":"c","kind":"carousel","color":"K","at":[4,0],"dir":"left"},{"id":"d","kind":"viking","color":"O","at":[6,0],"dir":"down"},{"id":"e","kind":"teacup","color":"P","at":[0,2],"dir":"left","rail":true},{"id":"f","kind":"viking","color":"P","at":[3,2],"dir":"left"},{"id":"g","kind":"teacup","color":"G","at":[0,3],"dir":"up"},{"id":"h","kind":"carousel","color":"K","at":[1,3],"dir":"left","rail":true},{"id":"i","kind":"viking","color":"G","at":[3,4],"dir":"up","mystery":true},{"id":"j","kind":"teacup","color":"G","at":[5,4],"dir":"left"},{"id":"k","kind":"teacup","color":"T","at":[0,5],"dir":"left","maintenance":6},{"id":"l","kind":"teacup","color":"T","at":[4,5],"dir":"down","mystery":true},{"id":"m","kind":"coaster","color":"K","at":[6,5],"dir":"down"},{"id":"n","kind":"teacup","color":"O","at":[5,6],"dir":"down"},{"id":"o","kind":"teacup","color":"G","at":[1,7],"dir":"up"},{"id":"p","kind":"teacup","color":"T","at":[3,7],"dir":"left","rail":true},{"id":"q","kind":"viking","color":"P","at":[2,8],"dir":"right","mystery":true}],"obstacles":[{"kind":"fountain","at":[2,6]},{"kind":"flowerbed","at":[5,5]}],"queue":"K K O K O KK K P P P PPP K KKK P T T T T K K T O OOO O K K O O O T T T K T T G K K T T KK K K K O GG G G K K T K K K K K T T K K K O P P P PP P OOO PP PP P P G G G G G G G GGG G GGG TT T GG G T T O OOO O TT T TT O O","minBays":2,"target":3,"solution":"m q a b c e+1 g k h n e f i j o p-1 l d p"}'),
('2026-03-10', '{"format":1,"game":"park","id":"2026-03-10","cols":7,"rows":9,"bays":4,"plaza":5,"rides":[{"id":"a","kind":"coaster","color":"G","at":[0,0],"dir":"up"},{"id":"b","kind":"teacup","color":"Y","at":[3,0],"dir":"down","mystery":true},{"id":"c","kind":"viking","color":"O","at":[4,0],"dir":"right"},{"id":"d","kind":"teacup","color":"K","at":[1,1],"dir":"up"},{"id":"e","kind":"teacup","color":"K","at":[4,1],"dir":"left","rail":true},{"id":"f","kind":"teacup","color":"O","at":[2,2],"dir":"left","rail":true},{"id":"g","kind":"viking","color":"P","at":[4,2],"dir":"right"},{"id":"h","kind":"viking","color":"G","at":[4,3],"dir":"up","mystery":true},{"id":"i","kind":"teacup","color":"O","at":[0,4],"dir":"right","mystery":true},{"id":"j","kind":"teacup","color":"Y","at":[2,4],"dir":"right","rail":true},{"id":"k","kind":"carousel","color":"K","at":[5,4],"dir":"down","maintenance":3},{"id":"l","kind":"carousel","color":"P","at":[0,5],"dir":"down"},{"id":"m","kind":"coaster","color":"K","at":[2,5],"dir":"up"},{"id":"n","kind":"teacup","color":"P","at":[3,6],"dir":"right"},{"id":"o","kind":"viking","color":"Y","at":[5,6],"dir":"down"},{"id":"p","kind":"carousel","color":"G","at":[0,7],"dir":"left"}],"obstacles":[{"kind":"fountain","at":[5,3]},{"kind":"flowerbed","at":[1,3]}],"queue":"K K KK K P O O PPP P O O O P G G GGG G GG G G P Y KKK K K K Y YYY Y KK K Y K OO P P P P P G GGG PPP P P O G G G GG G GG G O PPP G O O O GGG G G Y Y Y YYY Y Y O OOO O Y Y K K K K KKK PP K K K KKK K K KK","minBays":3,"target":3,"solution":"d g c p o k l a f e+1 h n j+2 b j i e m"}');
--> statement-breakpoint
CREATE TABLE `entries` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	`score` integer NOT NULL,
	`arrival` integer NOT NULL,
	`run` text,
	PRIMARY KEY(`player_id`, `day`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO "entries" VALUES
('BQ8CER3EEB7W', 68, 271435456, 1, '{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[157895,315789,473684,631579,789474,947368,1105263,1263158,1421053,1578947,1736842,1894737,2052632,2210526,2368421,2526316,2684211,2842105,3000000]}'),
('BQ8CER3EEB7W', 69, 405653184, 1, '{"moves":"d g c p o k l a f e+1 h n j+2 b j i e m","times":[166667,333333,500000,666667,833333,1000000,1166667,1333333,1500000,1666667,1833333,2000000,2166667,2333333,2500000,2666667,2833333,3000000]}'),
('TZQ20VMT6S8S', 68, 268442845, 1, '{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[335,7377,7379,7379,7380,7380,7382,7382,7384,7385,7386,7386,7387,7387,7388,7388,7388,7389,7389]}'),
('X2CSJF070MGB', 68, 271435456, 2, '{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[157895,315789,473684,631579,789474,947368,1105263,1263158,1421053,1578947,1736842,1894737,2052632,2210526,2368421,2526316,2684211,2842105,3000000]}'),
('ZR6V4NVZG3HC', 68, 268441456, 1, '{"moves":"m q a b c e+1 g k h n e f i j o p-1 l d p","times":[316,632,947,1263,1579,1895,2211,2526,2842,3158,3474,3789,4105,4421,4737,5053,5368,5684,6000]}');
--> statement-breakpoint
CREATE TABLE `links` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`recovery_hash` text NOT NULL,
	`barred` integer DEFAULT false NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO "players" VALUES
('BQ8CER3EEB7W', 'Noor', 'gJj4nAidh91YktlbPppxD3vJBUWyZV+ArYz53CeV6rU=', 0),
('TZQ20VMT6S8S', 'Mina', 'uqgw2fctvFuMMW1ySKiKSCDR8WLgbjQ8evAUW2f/v2A=', 0),
('X2CSJF070MGB', 'Tom', 'hff7D7G2LH/YrMvE+UChAD8NZKXbrvvmI8LqAT/tJVs=', 0),
('ZR6V4NVZG3HC', '지우 🎡', 'mR6+wuCBjJESZLTmWLRsYQ3pLzt74h5T2iEamW5OIs0=', 0);
--> statement-breakpoint
CREATE TABLE `progress` (
	`player_id` text PRIMARY KEY NOT NULL,
	`facts` text NOT NULL,
	`revision` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO "progress" VALUES
('TZQ20VMT6S8S', '{"levels":{"1":{"stars":3,"peak":1,"ms":1000},"2":{"stars":3,"peak":1,"ms":1200}},"cleared":2,"dailies":{"2026-03-09":{"stars":3,"peak":2,"ms":7389},"2026-03-10":{"stars":3,"peak":3,"ms":3800}},"streakDates":["2026-03-09","2026-03-10"],"spent":{"ab8838c94304a72d":{"crane":1,"bay":0,"paint":0}}}', 2);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`expires_at_ms` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO "sessions" VALUES
('SBQOWHWY3SCoXnfN9A1z1jGB7ETD6RZAazB2kuZqp6o=', 'X2CSJF070MGB', 1807671613615),
('q3JS4pOdCeY8QMzm3Ua2xM/1uRUvFM6AKE7ntpKUl/4=', 'BQ8CER3EEB7W', 1807671613574),
('rl1ZPIE7Xvdl0KWyLuy1UkPRpeHPNFSFN7U4MtURiLE=', 'ZR6V4NVZG3HC', 1807671613531),
('zQPnV+Okbr6njmeWY8n3eUf/HIiMqvfe5yxpY6FrP6Y=', 'TZQ20VMT6S8S', 1807585219691);
--> statement-breakpoint
CREATE INDEX `entries_by_rank` ON `entries` (`day`,`score`,`arrival`);
--> statement-breakpoint
CREATE INDEX `links_by_player` ON `links` (`player_id`);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_recovery_hash_unique` ON `players` (`recovery_hash`);
--> statement-breakpoint
CREATE INDEX `sessions_by_player` ON `sessions` (`player_id`);
--> statement-breakpoint
CREATE TRIGGER `count_new_entry` AFTER INSERT ON `entries`
BEGIN
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1),
		(new.`day`, 14, new.`score` >> 14, 1),
		(new.`day`, 7, new.`score` >> 7, 1),
		(new.`day`, 0, new.`score` >> 0, 1)
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `count_changed_entry` AFTER UPDATE OF `day`, `score` ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 0 AND `bucket` = old.`score` >> 0;
	INSERT INTO `counters` (`day`, `shift`, `bucket`, `count`)
	VALUES (new.`day`, 21, new.`score` >> 21, 1),
		(new.`day`, 14, new.`score` >> 14, 1),
		(new.`day`, 7, new.`score` >> 7, 1),
		(new.`day`, 0, new.`score` >> 0, 1)
	ON CONFLICT (`day`, `shift`, `bucket`) DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `count_deleted_entry` AFTER DELETE ON `entries`
BEGIN
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 21 AND `bucket` = old.`score` >> 21;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 14 AND `bucket` = old.`score` >> 14;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 7 AND `bucket` = old.`score` >> 7;
	UPDATE `counters` SET `count` = `count` - 1 WHERE `day` = old.`day` AND `shift` = 0 AND `bucket` = old.`score` >> 0;
END;
