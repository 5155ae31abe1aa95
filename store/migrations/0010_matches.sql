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
    closes_at  timestamptz NOT NULL,
    -- Set when they do, so that it is closed even for a process whose clock is a little behind.
    cut_off    boolean NOT NULL DEFAULT false,
    -- By the host. The row stays, to keep the board sealed while an attempt is live.
    removed    boolean NOT NULL DEFAULT false,
    admits     text NOT NULL DEFAULT 'ANYONE',
    -- No foreign key: a deleted group has no members, so its matches admit nobody new.
    group_id   uuid,
    is_race    boolean NOT NULL DEFAULT false,
    -- A race's starting instant. Null while it is held in its lobby.
    starts_at  timestamptz,
    rematch_id uuid REFERENCES matches ON DELETE SET NULL,
    -- The maker's key, and what they asked for with it.
    key        bytea,
    request    text
);
CREATE UNIQUE INDEX one_match_a_key ON matches (maker_id, key) WHERE key IS NOT NULL;
CREATE UNIQUE INDEX match_before ON matches (rematch_id) WHERE rematch_id IS NOT NULL;
CREATE INDEX matches_by_maker ON matches (maker_id, closes_at);
CREATE INDEX matches_by_group ON matches (group_id, closes_at) WHERE group_id IS NOT NULL;
CREATE INDEX matches_by_closing ON matches (closes_at);

CREATE TABLE match_entries (
    id          uuid PRIMARY KEY,
    match_id    uuid NOT NULL REFERENCES matches ON DELETE CASCADE,
    player_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Shown until its player is a member.
    guest_name  text,
    folded_name text COLLATE "C",
    -- The latest attempt. Null before the deal.
    game_id     uuid,
    entered_at  timestamptz NOT NULL,
    CONSTRAINT one_entry UNIQUE (match_id, player_id)
);
CREATE INDEX entries_by_player ON match_entries (player_id, entered_at);

-- As name_attempts: what was dealt under a name which its member has since left. A row is
-- pruned once its match has closed.
CREATE TABLE match_name_attempts (
    match_id  uuid NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- Of the match's id and the folded name.
    name_hash bytea NOT NULL,
    spent     boolean NOT NULL,
    PRIMARY KEY (match_id, name_hash)
);
