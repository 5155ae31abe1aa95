-- Nothing here reads a game or a click, so it takes no longer on a large database.

-- A revision that the database failed to store. It means nothing once the game has reached it.
ALTER TABLE games ADD COLUMN unstored_revision integer;

-- The log of an ended game, in place of its rows in `clicks`. store/packing.py gives the format.
CREATE TABLE packed_clicks (
    game_id uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    entries bytea NOT NULL,
    keys    bytea NOT NULL,
    CONSTRAINT a_key_for_each_entry CHECK (length(entries) * 8 = length(keys) * 7)
);

CREATE TABLE games_to_pack (
    game_id uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE
);

-- Older releases end games without queueing them, so `clicks` is walked once in order of game.
-- This holds the last game that was looked at. It has no row when the walk is done.
CREATE TABLE packing_walk (
    is_the_only_row boolean PRIMARY KEY DEFAULT true CHECK (is_the_only_row),
    after_game      uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000'
);
INSERT INTO packing_walk SELECT WHERE pg_relation_size('clicks') > 0 OR EXISTS (SELECT FROM spans);
