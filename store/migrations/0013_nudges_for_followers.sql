-- Changes that show in a match or a group, though they are made to neither. Triggers announce them,
-- so that they are heard whichever release writes.

CREATE FUNCTION announce_matches_of_member() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    member uuid := coalesce(NEW.player_id, OLD.player_id);
BEGIN
    PERFORM pg_notify('matches', replace(id::text, '-', '')) FROM (
        SELECT match_id FROM match_entries WHERE player_id = member
        UNION SELECT id FROM matches WHERE maker_id = member
    ) AS theirs (id);
    RETURN NULL;
END $$;
CREATE TRIGGER came_or_went_in_matches AFTER INSERT OR DELETE ON members
    FOR EACH ROW EXECUTE FUNCTION announce_matches_of_member();
CREATE TRIGGER changed_in_matches AFTER UPDATE ON members
    FOR EACH ROW WHEN ((OLD.name, OLD.banned) <> (NEW.name, NEW.banned))
    EXECUTE FUNCTION announce_matches_of_member();

CREATE FUNCTION announce_groups_of_winner() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('groups', replace(group_id::text, '-', ''))
    FROM group_members WHERE player_id = NEW.player_id;
    RETURN NULL;
END $$;
CREATE TRIGGER struck_in_groups AFTER UPDATE ON best_times
    FOR EACH ROW WHEN (NEW.withheld = 'STRUCK') EXECUTE FUNCTION announce_groups_of_winner();
