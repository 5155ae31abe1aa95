-- Every table here holds a bounded number of rows for each player. A `puzzle` is JSON, as
-- store/training/puzzle_json.py writes it. A `game_id` is no foreign key, so that deleting a game
-- need not search these tables: games are only ever deleted with their player.

-- The mistakes that are to come back, each with its place in the schedule.
CREATE TABLE training_mistakes (
    player_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    key         bytea NOT NULL,
    game_id     uuid NOT NULL,
    click       integer NOT NULL,
    made_at     timestamptz NOT NULL,
    puzzle      text NOT NULL,
    times_shown integer NOT NULL DEFAULT 0,
    stability   double precision NOT NULL,
    difficulty  double precision NOT NULL,
    reviewed_at timestamptz NOT NULL,
    due_at      timestamptz NOT NULL,
    PRIMARY KEY (player_id, key)
);

-- The puzzles last set, as they were shown.
CREATE TABLE training_puzzles (
    id          uuid PRIMARY KEY,
    player_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    serial      bigint GENERATED ALWAYS AS IDENTITY,
    -- The technique that was asked for, or MISTAKES.
    series      text NOT NULL,
    puzzle      text NOT NULL,
    -- These four are null unless it is a mistake that came back.
    mistake_key bytea,
    game_id     uuid,
    click       integer,
    made_at     timestamptz,
    -- Null until it is answered. Giving up leaves the next three null.
    answered_at timestamptz,
    x           smallint,
    y           smallint,
    is_mine     boolean,
    returns_at  timestamptz
);
CREATE INDEX training_puzzles_by_player ON training_puzzles (player_id);
CREATE UNIQUE INDEX one_open_puzzle ON training_puzzles (player_id, series)
    WHERE answered_at IS NULL;

CREATE TABLE training_tallies (
    player_id     uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    technique     text NOT NULL,
    mistakes      integer NOT NULL,
    right_answers integer NOT NULL,
    wrong_answers integer NOT NULL,
    -- Whether each was right, the newest first.
    last_answers  boolean[] NOT NULL,
    PRIMARY KEY (player_id, technique)
);

-- The last games, each with the technique of every mistake in it.
CREATE TABLE training_games (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id   uuid NOT NULL,
    ended_at  timestamptz NOT NULL,
    missed    text[] NOT NULL,
    PRIMARY KEY (player_id, game_id)
);

-- The lessons of the guide whose drill has been solved.
CREATE TABLE training_drills (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson    text NOT NULL,
    PRIMARY KEY (player_id, lesson)
);
