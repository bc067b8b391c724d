package parlor.store.record;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.game.Outcome;

/**
 * All that brings a room's match back. Its times are on the room's own clock, which stands still while no server runs.
 *
 * @param terms the words of its challenge
 * @param words its game's command line
 * @param due when it ends if nobody plays on; once it has ended, when it is deleted
 * @param turn the seat that is to move, in a game of turns that is not over
 * @param rated whether the write that stores its result is to rate it
 * @param games by seat, for those who have one stored; none in a {@link #header}
 */
public record SavedMatch(
        long id,
        List<String> terms,
        List<String> words,
        long seed,
        Duration savedAt,
        Duration due,
        OptionalInt turn,
        Ending ending,
        boolean rated,
        List<Side> sides,
        Map<Integer, SavedGame> games,
        List<ChatLine> chat) {

    /** The time in seconds, if it is known; the speaker's seat; the text. */
    private static final Pattern STORED_LINE = Pattern.compile("(?:@(\\d{1,12}) )?(\\d)(.*)", Pattern.DOTALL);

    /** What a player has asked of their rival. Its number is stored. */
    public enum Offer {
        NONE(0),
        DRAW(1),
        TAKEBACK(2);

        private final int number;

        Offer(int number) {
            this.number = number;
        }

        public int number() {
            return number;
        }

        public static Offer of(int number) {
            return Stream.of(values())
                    .filter(offer -> offer.number == number)
                    .findFirst()
                    .orElse(NONE);
        }
    }

    /**
     * One player's part.
     *
     * @param left whether they have given up, which in a match for more than two need not end it
     * @param seen whether they have seen the result
     * @param cameBack whether they have been at the board since the match was adjourned
     */
    public record Side(
            Member member,
            Outcome outcome,
            boolean left,
            boolean seen,
            Offer offer,
            boolean cameBack,
            Optional<RatingChange> rating) {
        public static Side of(Member member) {
            return new Side(member, Outcome.UNFINISHED, false, false, Offer.NONE, false, Optional.empty());
        }
    }

    public boolean over() {
        return ending != Ending.NONE;
    }

    public List<Member> members() {
        return sides.stream().map(Side::member).toList();
    }

    /** They must be in it. */
    public int seatOf(Member member) {
        return member.indexIn(members()).orElseThrow();
    }

    public Side sideOf(Member member) {
        return sides.get(seatOf(member));
    }

    public boolean isTurnOf(Member member) {
        return turn.isPresent() && sides.get(turn.getAsInt()).member().is(member);
    }

    /** Enough for a list of matches. */
    public SavedMatch header() {
        return with(Map.of(), "");
    }

    /** A line for each thing said. Nothing that is said with a guest is kept. */
    public String chatText() {
        List<Member> members = members();
        if (members.stream().anyMatch(Member::isGuest)) {
            return "";
        }
        return chat.stream()
                .filter(line -> line.from().isAmong(members))
                .map(line -> line.time()
                                .map(time -> "@" + time.getEpochSecond() + " ")
                                .orElse("")
                        + seatOf(line.from())
                        + line.text())
                .collect(Collectors.joining("\n"));
    }

    public SavedMatch with(Map<Integer, SavedGame> played, String chatText) {
        List<ChatLine> said = new ArrayList<>();
        for (String text : chatText.lines().toList()) {
            Matcher line = STORED_LINE.matcher(text);
            if (line.matches() && Integer.parseInt(line.group(2)) < sides.size()) {
                said.add(new ChatLine(
                        sides.get(Integer.parseInt(line.group(2))).member(),
                        line.group(3),
                        Optional.ofNullable(line.group(1)).map(Long::valueOf).map(Instant::ofEpochSecond)));
            }
        }
        return new SavedMatch(
                id, terms, words, seed, savedAt, due, turn, ending, rated, sides, played, List.copyOf(said));
    }
}
