-- Groups, and the totals of each week. Triggers keep both right, whichever release writes.

CREATE TABLE groups (
    id         uuid PRIMARY KEY,
    name       text NOT NULL,
    -- Not hashed, since every member may read it.
    invite     text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL
);

-- A group's row is locked before any of these is changed. A banned member's row stays, unseen.
CREATE TABLE group_members (
    group_id  uuid NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES members ON DELETE CASCADE,
    joined_at timestamptz NOT NULL,
    -- The lowest has been in the group longest.
    serial    bigint GENERATED ALWAYS AS IDENTITY,
    is_owner  boolean NOT NULL DEFAULT false,
    PRIMARY KEY (group_id, player_id)
);
CREATE INDEX groups_of_member ON group_members (player_id);
CREATE UNIQUE INDEX one_owner ON group_members (group_id) WHERE is_owner;

-- The key that a group was made with, and the name that was asked for.
CREATE TABLE group_keys (
    player_id uuid NOT NULL,
    key       bytea NOT NULL,
    name      text NOT NULL,
    group_id  uuid NOT NULL,
    PRIMARY KEY (player_id, key),
    FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
);

-- Those whom the present invitation does not admit. A key to `members` would make a removal wait
-- for the deletion of an account that is itself waiting for the group.
CREATE TABLE group_removals (
    group_id  uuid NOT NULL REFERENCES groups ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (group_id, player_id)
);
CREATE INDEX removals_of_player ON group_removals (player_id);

CREATE FUNCTION announce_group() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('groups', replace(OLD.id::text, '-', ''));
    RETURN NULL;
END $$;
CREATE TRIGGER changed AFTER UPDATE OR DELETE ON groups
    FOR EACH ROW EXECUTE FUNCTION announce_group();

-- Gives a group that lacks an owner to its longest-standing member, and announces the change.
-- False if nobody is left who could own it.
CREATE FUNCTION settle_group(settled uuid) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('groups', replace(settled::text, '-', ''));
    IF EXISTS (SELECT FROM group_members WHERE group_id = settled AND is_owner) THEN
        RETURN true;
    END IF;
    UPDATE group_members SET is_owner = true WHERE group_id = settled AND player_id = (
        SELECT player_id FROM group_members JOIN members USING (player_id)
        WHERE group_id = settled AND NOT banned ORDER BY serial LIMIT 1
    );
    RETURN FOUND;
END $$;

CREATE FUNCTION settle_changed_groups() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    each_group uuid;
BEGIN
    FOR each_group IN SELECT DISTINCT group_id FROM changed LOOP
        IF NOT settle_group(each_group) THEN
            DELETE FROM groups WHERE id = each_group;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;
CREATE TRIGGER joined AFTER INSERT ON group_members REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION settle_changed_groups();
CREATE TRIGGER gone AFTER DELETE ON group_members REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION settle_changed_groups();

-- In one order, so that two members who share several groups cannot deadlock.
CREATE FUNCTION lock_groups_of_member() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM groups
    WHERE id IN (SELECT group_id FROM group_members WHERE player_id = OLD.player_id)
    ORDER BY id FOR NO KEY UPDATE;
    RETURN coalesce(NEW, OLD);
END $$;
CREATE TRIGGER leaving_groups BEFORE DELETE ON members
    FOR EACH ROW EXECUTE FUNCTION lock_groups_of_member();
CREATE TRIGGER changing_in_groups BEFORE UPDATE ON members
    FOR EACH ROW WHEN ((OLD.name, OLD.banned) <> (NEW.name, NEW.banned))
    EXECUTE FUNCTION lock_groups_of_member();

-- A ban can be lifted, so it deletes no group. One with nobody else in it waits, ownerless.
CREATE FUNCTION settle_groups_of_member() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE group_members SET is_owner = false
    WHERE player_id = NEW.player_id AND is_owner AND NEW.banned;
    PERFORM settle_group(group_id) FROM group_members WHERE player_id = NEW.player_id;
    RETURN NULL;
END $$;
CREATE TRIGGER changed_in_groups AFTER UPDATE ON members
    FOR EACH ROW WHEN ((OLD.name, OLD.banned) <> (NEW.name, NEW.banned))
    EXECUTE FUNCTION settle_groups_of_member();

CREATE FUNCTION monday_of(day date) RETURNS date LANGUAGE sql IMMUTABLE AS $$
    SELECT date_trunc('week', day::timestamp)::date
$$;

-- One number that sorts as a week's table does, lowest first. A week has 21 boards, and 21 times
-- of 31 bits add up to less than 2^36.
CREATE FUNCTION week_score(solved integer, total_ms bigint) RETURNS bigint
LANGUAGE sql IMMUTABLE AS $$
    SELECT ((21 - solved)::bigint << 36) + total_ms
$$;

-- The sum of a member's ranked wins in the week that begins on `monday`. It has no key to
-- `members`: a row goes with its last win, which keeps `week_counts` in step.
CREATE TABLE week_totals (
    monday    date NOT NULL,
    player_id uuid NOT NULL,
    solved    integer NOT NULL,
    total_ms  bigint NOT NULL,
    score     bigint NOT NULL GENERATED ALWAYS AS (week_score(solved, total_ms)) STORED
);

-- As `win_counts` is for a day: a member is counted in bucket `score >> scale` of each scale.
CREATE TABLE week_counts (
    monday  date NOT NULL,
    scale   integer NOT NULL,
    bucket  bigint NOT NULL,
    members integer NOT NULL
) WITH (fillfactor = 70);

CREATE FUNCTION total_weeks() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    sign integer := TG_ARGV[0];
BEGIN
    WITH added AS (
        SELECT monday_of(day) AS monday, player_id,
               sign * count(*)::integer AS solved, sign * sum(elapsed_ms) AS total_ms
        FROM changed WHERE withheld IS NULL GROUP BY 1, 2
    ), new_totals AS (
        INSERT INTO week_totals AS totals SELECT * FROM added ORDER BY monday, player_id
        ON CONFLICT (monday, player_id) DO UPDATE SET
            solved = totals.solved + excluded.solved, total_ms = totals.total_ms + excluded.total_ms
        RETURNING monday, player_id, solved, total_ms
    ), old_totals AS (
        -- No join: the plan is kept, and one made for a single win would crawl through thousands.
        SELECT monday, sum(solved)::integer AS solved, sum(total_ms)::bigint AS total_ms FROM (
            SELECT * FROM new_totals
            UNION ALL SELECT monday, player_id, -solved, -total_ms FROM added
        ) AS terms
        GROUP BY monday, player_id
    )
    INSERT INTO week_counts AS counts
    SELECT monday, scale, week_score(solved, total_ms) >> scale, sum(step)
    FROM unnest(ARRAY[22, 17, 12, 7]) AS scale, (
        SELECT monday, solved, total_ms, 1 AS step FROM new_totals
        UNION ALL SELECT monday, solved, total_ms, -1 FROM old_totals
    ) AS steps
    WHERE solved > 0
    GROUP BY 1, 2, 3
    ORDER BY 1, 2, 3 -- one order of locking, so that two wins cannot deadlock
    ON CONFLICT (monday, scale, bucket) DO UPDATE SET members = counts.members + excluded.members;

    IF sign < 0 THEN
        DELETE FROM week_totals
        WHERE solved = 0 AND player_id = ANY(ARRAY(SELECT player_id FROM changed));
    END IF;
    RETURN NULL;
END $$;
-- Triggers fire in the order of their names, so these take their locks after those of `win_counts`.
CREATE TRIGGER weeks_inserted AFTER INSERT ON best_times REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION total_weeks('1');
CREATE TRIGGER weeks_deleted AFTER DELETE ON best_times REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION total_weeks('-1');
CREATE TRIGGER weeks_updated_from AFTER UPDATE ON best_times REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION total_weeks('-1');
CREATE TRIGGER weeks_updated_to AFTER UPDATE ON best_times REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION total_weeks('1');

-- The wins so far. Making the triggers has locked out new ones, and indexes are quicker made last.
INSERT INTO week_totals
SELECT monday_of(day), player_id, count(*), sum(elapsed_ms)
FROM best_times WHERE withheld IS NULL GROUP BY 1, 2;
INSERT INTO week_counts
SELECT monday, scale, score >> scale, count(*)
FROM week_totals, unnest(ARRAY[22, 17, 12, 7]) AS scale GROUP BY 1, 2, 3;
ALTER TABLE week_totals ADD PRIMARY KEY (player_id, monday);
ALTER TABLE week_counts ADD PRIMARY KEY (monday, scale, bucket);
CREATE INDEX week_table ON week_totals (monday, score, player_id);

-- How many members sort before (at_score, at_player). A null player stands before all their ties.
CREATE FUNCTION members_ahead(of_monday date, at_score bigint, at_player uuid) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(sum(earlier.members), 0)
        FROM unnest(ARRAY[22, 17, 12, 7]) AS scales (scale), LATERAL (
            SELECT sum(members) AS members FROM week_counts
            WHERE monday = of_monday AND week_counts.scale = scales.scale
              AND bucket >= CASE WHEN scales.scale < 22 THEN (at_score >> scales.scale) & ~31
                            ELSE 0 END
              AND bucket < at_score >> scales.scale
        ) AS earlier
    ) + (
        SELECT count(*) FROM week_totals
        WHERE monday = of_monday AND score >= at_score & ~127 AND score < at_score
    ) + (
        SELECT count(*) FROM week_totals
        WHERE monday = of_monday AND score = at_score AND player_id < at_player
    );
END $$;
