-- A JSON object of texts, by names that each game chooses.
ALTER TABLE guilds ADD COLUMN game_settings TEXT NOT NULL DEFAULT '{}';
UPDATE guilds
SET game_settings = json_patch('{}', json_object('wos_generation', CAST(wos_generation AS TEXT), 'wos_model', wos_model));
ALTER TABLE guilds DROP COLUMN wos_generation;
ALTER TABLE guilds DROP COLUMN wos_model;
