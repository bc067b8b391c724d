package parlor.tictactoe.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Words;
import parlor.game.grid.Cell;

/**
 * How far a swap2 opening has come. The first player lays three stones. The second takes a colour, or lays two more and
 * leaves the choice to the first. A game without that opening is {@link #KEPT} from its start.
 */
public enum Opening {
    FIRST_THREE,
    FIRST_CHOICE,
    TWO_MORE,
    LAST_CHOICE,
    /** It is over, and the first player is X. */
    KEPT,
    /** It is over, and the first player is O. */
    SWAPPED;

    /** A move that lays no stone. Every move is a cell, so each of these stands for one that no board has. */
    public enum Choice {
        TAKE_BLACK,
        TAKE_WHITE,
        LAY_TWO;

        /** From 1. */
        public int number() {
            return List.of(values()).indexOf(this) + 1;
        }

        public Cell move() {
            return new Cell(-1, number() - 1);
        }

        /** As it is written, such as "take black". */
        public String words() {
            return Words.of(this).replace('-', ' ');
        }

        /** As it is told, such as "takes Black". */
        public String told() {
            return switch (this) {
                case LAY_TWO -> "lays two more";
                case TAKE_BLACK -> "takes Black";
                case TAKE_WHITE -> "takes White";
            };
        }

        public static Optional<Choice> of(Cell move) {
            return Stream.of(values())
                    .filter(choice -> choice.move().equals(move))
                    .findFirst();
        }
    }

    public boolean over() {
        return this == KEPT || this == SWAPPED;
    }

    /** None while stones are to be laid. */
    public List<Choice> choices() {
        return switch (this) {
            case FIRST_CHOICE -> List.of(Choice.values());
            case LAST_CHOICE -> List.of(Choice.TAKE_BLACK, Choice.TAKE_WHITE);
            default -> List.of();
        };
    }

    /** The seat that is to move, until the opening is over. */
    int seat() {
        return this == FIRST_THREE || this == LAST_CHOICE ? 0 : 1;
    }

    /** How many stones there are once the player has laid theirs. */
    public int stonesDue() {
        return this == FIRST_THREE ? 3 : 5;
    }

    Opening withStones(int stones) {
        if (over() || stones < stonesDue()) {
            return this;
        }
        return this == FIRST_THREE ? FIRST_CHOICE : LAST_CHOICE;
    }

    Opening after(Choice choice) {
        if (choice == Choice.LAY_TWO) {
            return TWO_MORE;
        }
        boolean firstSeatIsBlack = (choice == Choice.TAKE_BLACK) == (seat() == 0);
        return firstSeatIsBlack ? KEPT : SWAPPED;
    }
}
