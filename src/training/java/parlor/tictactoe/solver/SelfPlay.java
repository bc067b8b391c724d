package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;

/** One game of the engine against itself on 15x15, from a random opening and with a stray move now and then. */
final class SelfPlay {
    static final Size SIZE = new Size(15, 15);
    private static final int LONGEST = 90;
    private static final int STRAY_ONE_IN = 10;

    /** How much of a position's value is taken from how the game went on, rather than from its own search. */
    private static final float LATER = 0.7f;

    private SelfPlay() {}

    /** From two to seven stones that lie near each other, anywhere on the board. */
    static List<Cell> opening(Rng rng) {
        int side = 4 + rng.below(4);
        Cell corner = new Cell(rng.below(SIZE.width() - side + 1), rng.below(2) * rng.below(SIZE.height() - side + 1));
        return Stream.generate(() -> corner.plus(rng.below(side), rng.below(side)))
                .distinct()
                .limit(2 + rng.below(6))
                .toList();
    }

    static List<Sample> play(Weights weights, long budget, Rng rng) {
        Searcher searcher = new Searcher(SIZE, 5, false, weights, 4 * budget);
        SearchBoard stones = new SearchBoard(SIZE, Patterns.of(5, false), weights);
        Candidates strays = new Candidates(stones, weights);
        List<List<Cell>> sides = List.of(new ArrayList<>(), new ArrayList<>());
        for (Cell cell : opening(rng)) {
            sides.get(stones.moves() % 2).add(cell);
            stones.put(stones.moves() % 2, SIZE.index(cell));
        }
        List<Searcher.Choice> choices = new ArrayList<>();
        for (int side = stones.moves() % 2; stones.moves() < LONGEST && !isOver(stones, side); side = 1 - side) {
            boolean forced = stones.count(1 - side, Rating.WINS) > 0;
            Searcher.Choice choice =
                    searcher.choose(sides.get(0), sides.get(1), side, forced ? budget / 4 : budget, Stop.NEVER);
            int move = SIZE.index(choice.cell());
            if (!forced && rng.below(STRAY_ONE_IN) == 0) {
                strays.list(
                        side,
                        stones.isThreatened(side) ? Candidates.Scope.FORCING : Candidates.Scope.ALL,
                        new int[SIZE.area()]);
                for (int skipped = rng.below(8); skipped >= 0 && strays.hasNext(); skipped--) {
                    move = strays.next();
                }
            }
            choices.add(choice);
            sides.get(side).add(SIZE.cell(move));
            stones.put(side, move);
        }
        return samples(stones, choices);
    }

    private static boolean isOver(SearchBoard stones, int side) {
        return stones.count(side, Rating.WINS) > 0
                || (stones.count(1 - side, Rating.WINS) == 0 && stones.count(side, Rating.MAKES_OPEN_FOUR) > 0);
    }

    /** Goes back through the game. A position with a four to block is left out, since a search never weighs one. */
    private static List<Sample> samples(SearchBoard stones, List<Searcher.Choice> choices) {
        List<Sample> samples = new ArrayList<>();
        float next = stones.moves() < LONGEST ? 1 : 0.5f;
        for (int index = choices.size() - 1; index >= 0; index--) {
            Searcher.Choice choice = choices.get(index);
            int best = SIZE.index(choice.cell());
            boolean followed = stones.played(0) == best && !choice.wins() && !choice.loses();
            int side = (stones.moves() - 1) % 2;
            stones.take();
            float own = (float) (1 / (1 + StrictMath.exp((double) -choice.score() / Weights.SCORE_SCALE)));
            next = followed ? (1 - LATER) * own + LATER * (1 - next) : own;
            if (stones.count(1 - side, Rating.WINS) == 0) {
                samples.add(Sample.of(stones, side, choice.loses() ? SearchBoard.NONE : best, next));
            }
        }
        return samples;
    }
}
