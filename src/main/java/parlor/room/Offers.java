package parlor.room;

import java.util.ArrayList;
import java.util.List;
import parlor.play.offer.MatchType;
import parlor.room.rules.Challenge;
import parlor.room.rules.PersonView;
import parlor.room.rules.Terms;
import parlor.store.record.Member;

/** A challenge's terms in words, as one visitor reads them. */
public record Offers(Room room, PersonView reader) {
    /** Such as "Gomoku, 15x15, 5 in a row, 10+5, rated, you start. Ratings: ada 1662?, you 1500?." */
    public String sentence(Challenge challenge) {
        Terms terms = challenge.terms();
        List<Member> players = players(challenge);
        if (reader.isPlaying() || !terms.isRatedAmong(players)) {
            return row(challenge) + ".";
        }
        List<String> ratings = new ArrayList<>();
        for (Member player : players) {
            String name = player.is(reader.me()) ? "you" : player.name();
            room.ratingOf(player, terms.game()).ifPresent(rating -> ratings.add(name + " " + rating));
        }
        return row(challenge) + " (" + String.join(", ", ratings) + ").";
    }

    /** A reader in a live match gets no numbers, by which a watcher could name a move. */
    public String row(Challenge challenge) {
        Terms terms = challenge.terms();
        if (reader.isPlaying()) {
            return terms.type().title() + (challenge.isLive() ? "" : ", by correspondence");
        }
        String words = terms.describe(players(challenge));
        return terms.type().form() == MatchType.Form.TURNS ? words + ", " + whoStarts(challenge) : words;
    }

    private String whoStarts(Challenge challenge) {
        boolean own = challenge.challenger().is(reader.me());
        return switch (challenge.terms().starts()) {
            case ME -> own ? "you start" : challenge.challenger().name() + " starts";
            case RIVAL -> own ? "they start" : "you start";
            case RANDOM -> "chance starts";
        };
    }

    private List<Member> players(Challenge challenge) {
        List<Member> players = new ArrayList<>(challenge.joined());
        players.addAll(reader.me().isAmong(players) ? challenge.invited() : List.of(reader.me()));
        return players;
    }
}
