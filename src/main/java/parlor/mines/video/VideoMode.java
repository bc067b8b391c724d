package parlor.mines.video;

import java.util.Locale;
import java.util.Optional;
import parlor.game.Aid;

/** The terms on which a video's game was played. */
enum VideoMode {
    CLASSIC("Classic"),
    NO_GUESS("NoGuess"),
    /** UPK, "unfair prior knowledge", is the ranking sites' word for a game that cannot count. */
    KNOWN_BOARD("UPK"),
    /** The program showed the player more than the numbers, or moved mines out of the way. */
    CHEAT("Cheat");

    private final String word;

    VideoMode(String word) {
        this.word = word;
    }

    /** The .rmv and .evf formats number their modes alike. From 11 to 16, a chord or a flag sets off further ones. */
    static VideoMode ofNumber(int number, String format) {
        return switch (number) {
            case 1 -> KNOWN_BOARD;
            case 2, 7, 8, 9, 10 -> CHEAT;
            case 5, 6 -> NO_GUESS;
            case 11, 12, 13, 14, 15, 16 -> throw VideoFile.unread("a recursive mode of " + format);
            default -> CLASSIC;
        };
    }

    /** From the "Mode:" line of a .rawvf video. */
    static VideoMode ofWord(String word) {
        return switch (word.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "")) {
            case "upk" -> KNOWN_BOARD;
            case "cheat", "lucky" -> CHEAT;
            case "noguess" -> NO_GUESS;
            default -> CLASSIC;
        };
    }

    String word() {
        return word;
    }

    Optional<Aid> aid() {
        return switch (this) {
            case CLASSIC, NO_GUESS -> Optional.empty();
            case KNOWN_BOARD -> Optional.of(Aid.KNOWN_BOARD);
            case CHEAT -> Optional.of(Aid.HINT);
        };
    }
}
