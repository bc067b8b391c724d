package parlor.tictactoe.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;

/** One game of the engine against itself on 15x15, from a random opening and with a stray move now and then. */
final class SelfPlay {
    static final Size SIZE = new Size(15, 15);
    static final int LONGEST = 90;
    private static final int STRAY_ONE_IN = 12;
    private static final int GLANCE = 300;

    private SelfPlay() {}

    /** From two to eight stones that lie near each other, anywhere on the board, and leave neither side far ahead. */
    static List<Cell> opening(TicTacToeRules rules, Searcher searcher, int mostLead, long positions, Rng rng) {
        while (true) {
            int side = 3 + rng.below(6);
            Cell corner =
                    new Cell(rng.below(SIZE.width() - side + 1), rng.below(2) * rng.below(SIZE.height() - side + 1));
            List<Cell> cells = Stream.generate(() -> corner.plus(rng.below(side), rng.below(side)))
                    .distinct()
                    .limit(2 + rng.below(7))
                    .toList();
            Board board = cells.stream().reduce(rules.start(), rules::marked, (one, other) -> other);
            if (Math.abs(searcher.choose(board, GLANCE, Stop.NEVER).score()) <= Math.max(mostLead, 100)
                    && Math.abs(searcher.choose(board, positions, Stop.NEVER).score()) <= mostLead) {
                return cells;
            }
        }
    }

    static PlayedGame play(Rule rule, Weights weights, long budget, Rng rng) {
        TicTacToeRules rules = TicTacToeRules.gomoku(SIZE, rule);
        Searcher searcher = new Searcher(rules, weights, 8 * budget);
        SearchBoard stones = new SearchBoard(rules, weights);
        Candidates strays = new Candidates(stones, weights);
        List<List<Cell>> sides = List.of(new ArrayList<>(), new ArrayList<>());
        List<Cell> opening = opening(rules, searcher, 60 + rng.below(240), 0, rng);
        for (Cell cell : opening) {
            sides.get(stones.moves() % 2).add(cell);
            stones.put(stones.moves() % 2, SIZE.index(cell));
        }
        IntStream.Builder moves = IntStream.builder();
        for (int side = stones.moves() % 2; stones.moves() < LONGEST && !isWon(stones, side); side = 1 - side) {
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
            moves.add(move).add(SIZE.index(choice.cell())).add(choice.score());
            sides.get(side).add(SIZE.cell(move));
            stones.put(side, move);
        }
        return new PlayedGame(
                rule,
                opening.stream().mapToInt(SIZE::index).toArray(),
                moves.build().toArray());
    }

    private static boolean isWon(SearchBoard stones, int side) {
        return stones.count(side, Rating.WINS) > 0
                || (stones.count(1 - side, Rating.WINS) == 0 && stones.count(side, Rating.MAKES_OPEN_FOUR) > 0);
    }
}
