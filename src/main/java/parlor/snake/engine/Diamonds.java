package parlor.snake.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.game.grid.Cell;

/**
 * What there is to eat.
 *
 * @param owed how many chance has yet to place
 * @param sinceGold how many have been eaten since a golden one last came
 */
public record Diamonds(List<Cell> plain, Optional<Gold> gold, int owed, int sinceGold) {
    /** A golden one comes after so many others, and is worth as much as they are. */
    public static final int GOLD_WORTH = 5;

    /** The tick that it fades at is the last in which it can be eaten. */
    public record Gold(Cell cell, int fadesAt) {}

    static Diamonds owing(int count) {
        return new Diamonds(List.of(), Optional.empty(), count, 0);
    }

    public List<Cell> all() {
        return gold.isEmpty()
                ? plain
                : Stream.concat(plain.stream(), Stream.of(gold.get().cell())).toList();
    }

    /** As so many plain diamonds, which for a cell without any is 0. */
    int worth(Cell cell) {
        if (gold.isPresent() && gold.get().cell().equals(cell)) {
            return GOLD_WORTH;
        }
        return plain.contains(cell) ? 1 : 0;
    }

    boolean isGoldDue() {
        return gold.isEmpty() && sinceGold >= GOLD_WORTH;
    }

    Diamonds with(Cell cell) {
        return new Diamonds(Stream.concat(plain.stream(), Stream.of(cell)).toList(), gold, owed - 1, sinceGold);
    }

    Diamonds with(Gold placed) {
        return new Diamonds(plain, Optional.of(placed), owed, 0);
    }

    /** After a tick. A game keeps the number that it began with, which in an older game of several snakes is one. */
    Diamonds after(int tick, List<Cell> eaten) {
        if (eaten.isEmpty() && gold.isEmpty() && tick > 1) {
            return this;
        }
        List<Cell> left = plain.stream().filter(cell -> !eaten.contains(cell)).toList();
        int gone = plain.size() - left.size();
        return new Diamonds(
                left,
                gold.filter(one -> tick < one.fadesAt() && !eaten.contains(one.cell())),
                (tick == 1 ? 0 : owed) + gone,
                sinceGold + gone);
    }
}
