package parlor.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import parlor.base.Words;

/** A place at a match, and who holds it. */
public record Seat(String name, Holder holder) {
    /** The seats of a game for one. */
    public static final List<Seat> SOLO = List.of(person("You"));

    public enum Holder {
        /** The person who sees this screen. */
        KEYBOARD,
        COMPUTER,
        /** A person elsewhere, or one whose game is being replayed. */
        OTHER
    }

    public static Seat person(String name) {
        return new Seat(name, Holder.KEYBOARD);
    }

    public static Seat computer(String name) {
        return new Seat(name, Holder.COMPUTER);
    }

    /** The same seats, as someone sees them who only looks on. */
    public static List<Seat> watched(List<Seat> seats) {
        return seats.stream()
                .map(seat -> seat.isComputer() ? seat : new Seat(seat.name, Holder.OTHER))
                .toList();
    }

    public boolean isComputer() {
        return holder == Holder.COMPUTER;
    }

    /** What goes between a name and its score. Without a colon, "Bot 1 0" would read as ten. */
    public static String beforeScore(List<Seat> seats) {
        return seats.stream().anyMatch(seat -> seat.name().matches(".*\\d")) ? ":" : "";
    }

    /** "Ada against Ben and Cy", or "" in a game for one. */
    public static String matchup(List<String> names, int seat) {
        List<String> others = new ArrayList<>(names);
        String own = others.remove(seat);
        return others.isEmpty() ? "" : own + " against " + Words.list(others, "and");
    }

    /** A {@link #matchup} of names that have no blanks, with each rival's name changed. */
    public static String withRivals(String matchup, UnaryOperator<String> change) {
        List<String> names = new ArrayList<>(Words.between(matchup.replace(",", "")));
        // The words "and" and "against" are removed by position, since a player could have either as a name.
        if (names.size() > 3) {
            names.remove(names.size() - 2);
        }
        names.remove(1);
        names.subList(1, names.size()).replaceAll(change);
        return matchup(names, 0);
    }
}
