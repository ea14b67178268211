-- A JSON object of texts, by names that each game chooses.
ALTER TABLE guilds ADD COLUMN game_settings TEXT NOT NULL DEFAULT '{}';
ALTER TABLE guilds DROP COLUMN wos_generation;
ALTER TABLE guilds DROP COLUMN wos_model;
