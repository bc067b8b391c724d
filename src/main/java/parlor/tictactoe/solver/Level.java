package parlor.tictactoe.solver;

import java.util.List;
import parlor.base.BadInputException;
import parlor.tictactoe.engine.Pieces;

/** Who plays a side. A level's limit counts positions rather than time, so that a seed gives the same game on every machine. */
public enum Level {
    HUMAN(0, "human"),
    ONE(0, "easy"),
    TWO(0, ""),
    THREE(0, "medium"),
    FOUR(100, ""),
    FIVE(600, ""),
    SIX(4000, ""),
    SEVEN(25_000, ""),
    EIGHT(200_000, "best");

    /** Weakest first. */
    public static final List<Level> NUMBERED = List.of(ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT);

    public static final List<Level> NAMED = List.of(ONE, THREE, EIGHT);
    public static final List<String> WORDS =
            List.of("human", "easy", "medium", "best", "1", "2", "3", "4", "5", "6", "7", "8");

    /** It is 0 for a level that plays at a glance. */
    final long positions;

    private final String nickname;

    Level(long positions, String nickname) {
        this.positions = positions;
        this.nickname = nickname;
    }

    /** As it is typed. Tic-tac-toe's players know a level by its name if it has one, and gomoku's by its number. */
    public String word(Pieces pieces) {
        return goesByName(pieces) ? nickname : number();
    }

    /** As it is shown, such as "easy" or "level 4". */
    public String label(Pieces pieces) {
        return goesByName(pieces) ? nickname : "level " + number();
    }

    public static Level read(String option, String text) {
        String word = text.strip();
        for (Level level : values()) {
            if (level.word(Pieces.MARKS).equalsIgnoreCase(word)
                    || level.word(Pieces.STONES).equals(word)) {
                return level;
            }
        }
        throw new BadInputException(option + " must be human, easy, medium, best or a level from 1 to 8, not "
                + BadInputException.quote(text));
    }

    private boolean goesByName(Pieces pieces) {
        return this == HUMAN || (pieces == Pieces.MARKS && !nickname.isEmpty());
    }

    private String number() {
        return Integer.toString(NUMBERED.indexOf(this) + 1);
    }
}
