package parlor.store.write;

import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.store.record.SavedTournament;
import parlor.store.tables.Players;
import parlor.store.tables.Store;
import parlor.store.tables.StoredChallenges;

/**
 * Something that play has made, and that the store must come to hold. It is a whole state and not a step, so applying it
 * twice does no harm, and a later change with the same key takes its place.
 */
public sealed interface Change {
    String key();

    /** What it is, for a player who is told that it was not saved. */
    String subject();

    boolean concerns(String player);

    /** Called in a transaction. */
    void apply(Store store);

    /**
     * A game that one person plays at a keyboard.
     *
     * @param writer names this sitting at the game, and no other
     * @param id the game's id, if it is known to be in the store
     * @param last whether the player has left the game
     */
    record OfGame(String player, String writer, OptionalLong id, SavedGame game, boolean last) implements Change {
        @Override
        public String key() {
            return "game " + writer;
        }

        @Override
        public String subject() {
            return id.isPresent()
                    ? "the last moves of game " + id.getAsLong()
                    : "a game of " + game.summary().game();
        }

        @Override
        public boolean concerns(String other) {
            return player.equals(other);
        }

        @Override
        public void apply(Store store) {
            store.games(player).put(writer, id, game, last);
        }
    }

    /** Takes back all that a sitting has written of a game. */
    record GameDropped(String player, String writer) implements Change {
        @Override
        public String key() {
            return "game " + writer;
        }

        @Override
        public String subject() {
            return "that a game was restarted";
        }

        @Override
        public boolean concerns(String other) {
            return player.equals(other);
        }

        @Override
        public void apply(Store store) {
            store.games(player).drop(writer);
        }
    }

    record OfMatch(SavedMatch match) implements Change {
        public static String keyOf(long id) {
            return "match " + id;
        }

        @Override
        public String key() {
            return keyOf(match.id());
        }

        @Override
        public String subject() {
            return "the match of " + Member.names(match.members());
        }

        @Override
        public boolean concerns(String player) {
            return match.members().stream().anyMatch(member -> member.id().equals(player));
        }

        @Override
        public void apply(Store store) {
            store.matches().save(match);
        }
    }

    /** A match that cannot go on. Its rows stay, and each player has its moves as a game of their own. */
    record MatchSetAside(long id) implements Change {
        @Override
        public String key() {
            return "set aside " + id;
        }

        @Override
        public String subject() {
            return "that match " + id + " is set aside";
        }

        @Override
        public boolean concerns(String player) {
            return false;
        }

        @Override
        public void apply(Store store) {
            store.matches().setAside(id);
        }
    }

    /** A challenge by correspondence. It is no longer waiting once it has been withdrawn or declined, or has lapsed. */
    record OfChallenge(StoredChallenges.Row challenge, boolean waiting) implements Change {
        @Override
        public String key() {
            return "challenge " + challenge.id();
        }

        @Override
        public String subject() {
            return (waiting ? "" : "the end of ") + challenge.challenger().name() + "'s challenge";
        }

        @Override
        public boolean concerns(String player) {
            return challenge.challenger().id().equals(player);
        }

        @Override
        public void apply(Store store) {
            if (waiting) {
                store.challenges().add(challenge);
            } else {
                store.challenges().delete(challenge.id());
            }
        }
    }

    record OfTournament(SavedTournament tournament) implements Change {
        @Override
        public String key() {
            return "tournament " + tournament.id();
        }

        @Override
        public String subject() {
            return "the tournament " + tournament.name();
        }

        @Override
        public boolean concerns(String player) {
            return false;
        }

        @Override
        public void apply(Store store) {
            store.tournaments().save(tournament);
        }
    }

    /** A login by a key. The first makes it the key of a new player. */
    record OfLogin(String player, String fingerprint, Instant time, boolean first) implements Change {
        @Override
        public String key() {
            return (first ? "first login " : "login ") + fingerprint;
        }

        @Override
        public String subject() {
            return "the key " + fingerprint;
        }

        @Override
        public boolean concerns(String other) {
            return first && player.equals(other);
        }

        @Override
        public void apply(Store store) {
            if (first) {
                store.keys().addFirst(player, fingerprint, time);
            }
            store.keys().noteUse(player, fingerprint, time);
        }
    }

    /** A new player's name. */
    record OfName(Member member, String folded) implements Change {
        @Override
        public String key() {
            return "name " + folded;
        }

        @Override
        public String subject() {
            return "the name " + member.name();
        }

        @Override
        public boolean concerns(String player) {
            return member.id().equals(player);
        }

        @Override
        public void apply(Store store) {
            store.players().use(member.id(), member.name(), folded);
        }
    }

    record OfProfile(Member member, Players.Profile profile) implements Change {
        @Override
        public String key() {
            return "profile " + member.id();
        }

        @Override
        public String subject() {
            return member.name() + "'s settings";
        }

        @Override
        public boolean concerns(String player) {
            return member.id().equals(player);
        }

        @Override
        public void apply(Store store) {
            store.players().change(member.id(), profile);
        }
    }

    record OfMute(Member member, String other, boolean muted) implements Change {
        @Override
        public String key() {
            return "mute " + member.id() + " " + other;
        }

        @Override
        public String subject() {
            return "whom " + member.name() + " has muted";
        }

        @Override
        public boolean concerns(String player) {
            return member.id().equals(player);
        }

        @Override
        public void apply(Store store) {
            store.players().mute(member.id(), other, muted);
        }
    }

    /** How long servers have run on the store. The matches that ended long enough before that are deleted. */
    record Uptime(Duration now) implements Change {
        @Override
        public String key() {
            return "uptime";
        }

        @Override
        public String subject() {
            return "the room's clock";
        }

        @Override
        public boolean concerns(String player) {
            return false;
        }

        @Override
        public void apply(Store store) {
            store.matches().advanceUptime(now);
            store.matches().deleteOld(now);
        }
    }
}
