-- Where an imported game was played: an engine.kinds.Origin. Null for a game that was played here.
-- With no default, adding it reads no game.
ALTER TABLE games ADD COLUMN origin text;
