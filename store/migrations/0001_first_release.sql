-- Sets of cells are little-endian bit strings, numbered as engine/grid.py describes.

CREATE TABLE secrets (
    name  text PRIMARY KEY,
    value bytea NOT NULL
);

CREATE TABLE players (
    id         uuid PRIMARY KEY,
    created_at timestamptz NOT NULL
);

-- A player without a row here is a guest.
CREATE TABLE members (
    player_id     uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name          text NOT NULL,
    folded_name   text COLLATE "C" NOT NULL CONSTRAINT one_member_a_name UNIQUE,
    password_hash text NOT NULL,
    recovery_hash bytea NOT NULL,
    joined_at     timestamptz NOT NULL,
    banned        boolean NOT NULL DEFAULT false
);

CREATE TABLE sessions (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    kind       text NOT NULL CHECK (kind IN ('GUEST', 'MEMBER', 'API')),
    name       text CHECK ((name IS NOT NULL) = (kind = 'API')),
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player_id);

-- However a session ends, every process hears of it and closes its sockets.
CREATE FUNCTION announce_ended_session() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('sessions', OLD.id::text);
    RETURN NULL;
END $$;
CREATE TRIGGER ended AFTER DELETE ON sessions
    FOR EACH ROW EXECUTE FUNCTION announce_ended_session();

CREATE TABLE throttles (
    key      bytea PRIMARY KEY,
    clear_at timestamptz NOT NULL
);

-- An unbroken stretch in which one server process was running and had its database.
CREATE TABLE spans (
    id            integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    beat_at       timestamptz NOT NULL,
    trusted_until timestamptz NOT NULL
);

CREATE TABLE daily_boards (
    day    date NOT NULL,
    size   text NOT NULL,
    mines  bytea NOT NULL,
    opened bytea NOT NULL,
    PRIMARY KEY (day, size)
);

-- No index covers a column that an ordinary move or contact changes, and pages keep spare room,
-- so that those updates stay on their page and touch no index.
CREATE TABLE games (
    id            uuid PRIMARY KEY,
    serial        bigint GENERATED ALWAYS AS IDENTITY,
    player_id     uuid NOT NULL REFERENCES players ON DELETE CASCADE,

    dealt_mode    text NOT NULL,
    size          text,
    width         smallint NOT NULL,
    height        smallint NOT NULL,
    mine_count    smallint NOT NULL,
    no_guess      boolean NOT NULL,
    day           date CHECK ((day IS NOT NULL) = (dealt_mode = 'DAILY')),
    dealt_again   boolean NOT NULL,
    laid_at_deal  boolean NOT NULL,
    dealt_opened  bytea NOT NULL,
    dealt_flagged bytea NOT NULL,
    dealt_at      timestamptz NOT NULL,

    revision      integer NOT NULL,
    version       integer NOT NULL,
    status        text NOT NULL,
    hinted        boolean NOT NULL,
    mines         bytea NOT NULL,
    opened        bytea NOT NULL,
    flagged       bytea NOT NULL,
    exploded      bytea NOT NULL,
    moves         integer NOT NULL,
    clicks        integer NOT NULL,
    started_at    timestamptz,
    clicked_at    timestamptz NOT NULL,
    ended_at      timestamptz CHECK ((ended_at IS NULL) = (status IN ('READY', 'PLAYING'))),

    idle_at       timestamptz NOT NULL,
    absent_at     timestamptz NOT NULL,
    -- The span that stored the last contact. Old spans are pruned, so this is no foreign key.
    heard_by      integer NOT NULL
) WITH (fillfactor = 85);
CREATE UNIQUE INDEX one_live_game ON games (player_id) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX one_attempt ON games (player_id, day, size)
    WHERE day IS NOT NULL AND status <> 'CUT_SHORT';
CREATE INDEX games_by_player ON games (player_id, serial);
CREATE INDEX dailies_by_player ON games (player_id, day) WHERE day IS NOT NULL;
CREATE INDEX live_dailies ON games (day, size) WHERE day IS NOT NULL AND ended_at IS NULL;

-- Keys are bytes because a client may pick any string, and text cannot hold every one.
CREATE TABLE deal_keys (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    key       bytea NOT NULL,
    request   text NOT NULL,
    game_id   uuid NOT NULL,
    PRIMARY KEY (player_id, key)
);

CREATE TABLE clicks (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    number  integer NOT NULL,
    at_ms   integer NOT NULL,
    x       smallint NOT NULL,
    y       smallint NOT NULL,
    counted boolean NOT NULL,
    -- What was asked for, and what that came to: OPEN on a number is a CHORD.
    action  text NOT NULL,
    kind    text NOT NULL,
    key     bytea,
    PRIMARY KEY (game_id, number)
);
CREATE UNIQUE INDEX each_key_once ON clicks (game_id, key) WHERE key IS NOT NULL;

CREATE TABLE records (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    size      text NOT NULL, -- or CUSTOM
    mode      text NOT NULL,
    played    integer NOT NULL,
    solved    integer NOT NULL,
    best_ms   integer,
    PRIMARY KEY (player_id, size, mode)
);

-- One row for each day on which a member finished a daily, with their run at the end of it.
CREATE TABLE daily_runs (
    player_id    uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    day          date NOT NULL,
    solved_sizes text[] NOT NULL,
    run          integer NOT NULL,
    longest      integer NOT NULL,
    PRIMARY KEY (player_id, day)
);

CREATE TABLE best_times (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id   uuid NOT NULL REFERENCES members ON DELETE CASCADE,
    day         date NOT NULL,
    size        text NOT NULL,
    elapsed_ms  integer NOT NULL,
    moves       integer NOT NULL,
    dealt_again boolean NOT NULL,
    too_fast    boolean NOT NULL,
    marked      boolean NOT NULL GENERATED ALWAYS AS (dealt_again OR too_fast) STORED,
    withheld    text CHECK (withheld IN ('STRUCK', 'BANNED')),
    UNIQUE (player_id, day, size)
);
CREATE INDEX ranking ON best_times (day, size, elapsed_ms, moves, id) WHERE withheld IS NULL;
CREATE INDEX unmarked_ranking ON best_times (day, size, elapsed_ms, moves, id)
    WHERE withheld IS NULL AND NOT marked;

-- A rank is the number of wins ahead, and counting those one by one slows as a day fills up.
-- So wins are also counted in buckets of time at four scales, each 32 times finer than the last:
-- a win is in bucket `elapsed_ms >> scale`. A rank then adds at most 32 buckets of each scale.
CREATE TABLE win_counts (
    day      date NOT NULL,
    size     text NOT NULL,
    scale    integer NOT NULL,
    bucket   integer NOT NULL,
    wins     integer NOT NULL,
    unmarked integer NOT NULL,
    PRIMARY KEY (day, size, scale, bucket)
) WITH (fillfactor = 70);

CREATE FUNCTION count_wins() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    sign integer := TG_ARGV[0];
BEGIN
    INSERT INTO win_counts AS counts
    SELECT day, size, scale, elapsed_ms >> scale,
           sign * count(*), sign * count(*) FILTER (WHERE NOT marked)
    FROM changed, unnest(ARRAY[22, 17, 12, 7]) AS scale
    WHERE withheld IS NULL
    GROUP BY 1, 2, 3, 4
    ORDER BY 1, 2, 3, 4 -- one order of locking, so that two wins cannot deadlock
    ON CONFLICT (day, size, scale, bucket) DO UPDATE
        SET wins = counts.wins + excluded.wins, unmarked = counts.unmarked + excluded.unmarked;
    PERFORM pg_notify('rankings', size) FROM changed GROUP BY size;
    RETURN NULL;
END $$;
CREATE TRIGGER inserted AFTER INSERT ON best_times REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_wins('1');
CREATE TRIGGER deleted AFTER DELETE ON best_times REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_wins('-1');
CREATE TRIGGER updated_from AFTER UPDATE ON best_times REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_wins('-1');
CREATE TRIGGER updated_to AFTER UPDATE ON best_times REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_wins('1');

-- How many wins sort before (at_ms, at_moves, at_id). An id of 0 stands before all its ties.
CREATE FUNCTION wins_ahead(
    on_day date, of_size text, unmarked_only boolean, at_ms integer, at_moves integer, at_id bigint
) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(sum(earlier.wins), 0)
        FROM unnest(ARRAY[22, 17, 12, 7]) AS scales (scale), LATERAL (
            SELECT sum(CASE WHEN unmarked_only THEN unmarked ELSE wins END) AS wins
            FROM win_counts
            WHERE day = on_day AND size = of_size AND win_counts.scale = scales.scale
              AND bucket >= (at_ms >> scales.scale) & ~31 AND bucket < at_ms >> scales.scale
        ) AS earlier
    ) + (
        SELECT count(*) FROM best_times
        WHERE day = on_day AND size = of_size AND withheld IS NULL
          AND elapsed_ms BETWEEN at_ms & ~127 AND at_ms
          AND (elapsed_ms, moves, id) < (at_ms, at_moves, at_id)
          AND NOT (unmarked_only AND marked)
    );
END $$;
