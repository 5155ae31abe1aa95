-- For an attempt at a match, or practice on its board while that was sealed. It is no foreign key
-- and has no index, since making either would hold up moves.
ALTER TABLE games ADD COLUMN match_id uuid;

CREATE TABLE matches (
    id         uuid PRIMARY KEY,
    maker_id   uuid REFERENCES players ON DELETE SET NULL,
    size       text NOT NULL,
    grade      text NOT NULL,
    mines      bytea NOT NULL,
    opened     bytea NOT NULL,
    created_at timestamptz NOT NULL,
    -- Its maker can bring this forward.
    closes_at  timestamptz NOT NULL
);

CREATE TABLE match_entries (
    id         uuid PRIMARY KEY,
    match_id   uuid NOT NULL REFERENCES matches ON DELETE CASCADE,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Shown until its player is a member.
    guest_name text,
    -- The latest attempt. Null before the deal.
    game_id    uuid,
    entered_at timestamptz NOT NULL,
    CONSTRAINT one_entry UNIQUE (match_id, player_id)
);
