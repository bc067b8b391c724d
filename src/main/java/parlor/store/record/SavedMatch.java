package parlor.store.record;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import parlor.game.Outcome;

/**
 * All that brings a room's match back. Its times are on the room's own clock, which stands still while no server runs.
 *
 * @param terms the words of its challenge
 * @param words its game's command line
 * @param due when it ends if nobody plays on; once it has ended, when it is deleted
 * @param turn the seat that is to move, or -1
 * @param games by seat, for those who have one stored; none in a {@link #header}
 */
public record SavedMatch(
        long id,
        List<String> terms,
        List<String> words,
        long seed,
        Duration savedAt,
        Duration due,
        int turn,
        Ending ending,
        List<Side> sides,
        Map<Integer, SavedGame> games,
        List<ChatLine> chat) {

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
            boolean offersDraw,
            boolean cameBack,
            Optional<RatingChange> rating) {
        public static Side of(Member member) {
            return new Side(member, Outcome.UNFINISHED, false, false, false, false, Optional.empty());
        }
    }

    public boolean over() {
        return ending != Ending.NONE;
    }

    public List<Member> members() {
        return sides.stream().map(Side::member).toList();
    }

    /** Or -1, for someone who is not in it. */
    public int seatOf(Member member) {
        return members().stream().map(Member::id).toList().indexOf(member.id());
    }

    /** Enough for a list of matches. */
    public SavedMatch header() {
        return with(Map.of(), "");
    }

    /**
     * A line for each thing said: the digit of the speaker's seat, and the text. It is empty if a guest plays, since
     * after a restart another guest could take that name and read it.
     */
    public String chatText() {
        return chat.stream()
                .filter(line -> seatOf(line.from()) >= 0 && members().stream().noneMatch(Member::isGuest))
                .map(line -> seatOf(line.from()) + line.text())
                .collect(Collectors.joining("\n"));
    }

    public SavedMatch with(Map<Integer, SavedGame> played, String chatText) {
        List<ChatLine> said = chatText.lines()
                .filter(line -> !line.isEmpty() && line.charAt(0) >= '0' && line.charAt(0) - '0' < sides.size())
                .map(line -> new ChatLine(members().get(line.charAt(0) - '0'), line.substring(1)))
                .toList();
        return new SavedMatch(id, terms, words, seed, savedAt, due, turn, ending, sides, played, said);
    }
}
