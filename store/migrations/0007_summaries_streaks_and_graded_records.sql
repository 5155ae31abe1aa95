-- Nothing here reads a game, so it takes no longer on a large database.

-- Like `records`, for every grade but STANDARD. That table keeps the key that 1.0.0 writes by.
CREATE TABLE graded_records (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    size      text NOT NULL,
    mode      text NOT NULL,
    grade     text NOT NULL,
    played    integer NOT NULL,
    solved    integer NOT NULL,
    best_ms   integer,
    PRIMARY KEY (player_id, size, mode, grade)
);

-- A narrow row for each game in a history. It carries the indexes that `games` must not: building
-- one there would hold up moves.
CREATE TABLE summaries (
    game_id     uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    serial      bigint NOT NULL,
    elapsed_ms  integer NOT NULL,
    -- The number of an engine.scoring.Tier.
    tier        smallint NOT NULL,
    size        text NOT NULL, -- or CUSTOM
    mode        text NOT NULL,
    grade       text NOT NULL,
    -- The mode whose streaks it extends or breaks. Null if it does neither.
    streak_mode text,

    -- Whether it is still to be assessed. No process takes it up before `held_until`.
    waiting     boolean NOT NULL,
    held_until  timestamptz,
    failures    smallint NOT NULL DEFAULT 0,

    assessed    boolean NOT NULL DEFAULT false,
    guesses     integer,
    verdict     text,
    technique   text
);
CREATE INDEX summaries_by_player ON summaries (player_id, serial);
CREATE INDEX summaries_by_time
    ON summaries (player_id, size, mode, grade, tier, elapsed_ms, serial);
CREATE INDEX waiting_summaries ON summaries (player_id, serial) WHERE waiting;

-- How far each player's games have been gone through, by `games.serial`, and the streaks up to
-- there. store/tallies.py gives the format of those.
CREATE TABLE tallies (
    player_id       uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    summarised_to   bigint NOT NULL,
    wins_to         bigint NOT NULL,
    win_streaks     jsonb NOT NULL,
    clean_wins_to   bigint NOT NULL,
    clean_streaks   jsonb NOT NULL
);
