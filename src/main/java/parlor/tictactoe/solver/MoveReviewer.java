package parlor.tictactoe.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.review.Judgement;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.TicTacToeRules;

/** Judges a move by the exact value of the position before it and after it or, on a large board, by {@link ChanceJudge}. */
public final class MoveReviewer implements Reviewer<Board, Cell> {
    private static final long EXACT_BUDGET = Solution.FULL_BUDGET / 3;

    private final TicTacToeRules rules;
    private final Computer computer;
    private final ChanceJudge chances;

    public MoveReviewer(Computer computer) {
        this.computer = computer;
        this.rules = computer.rules();
        this.chances = new ChanceJudge(computer);
    }

    @Override
    public void prepare(MatchView<Board, Cell> end, Stop stop) {
        if (hasLines()) {
            List<Board> boards = new ArrayList<>(List.of(end.rules().start()));
            end.moves()
                    .toList()
                    .forEach(moved -> boards.add(end.rules()
                            .apply(boards.get(boards.size() - 1), moved.seat(), moved.move())
                            .orThrow()));
            chances.carryBack(boards, stop);
        }
    }

    /** On a small board a verdict is taken to be exact, so there it is not guessed. */
    @Override
    public boolean hasLines() {
        return rules.size().area() > Prover.MOST_CELLS;
    }

    @Override
    public Optional<Judgement<Cell>> judge(int number, Board before, Entry.Moved<Cell> played, Stop stop) {
        if (!before.opening().over()) {
            return Opening.Choice.of(played.move()).map(choice -> chances.ofChoice(before, choice, played, stop));
        } else if (!rules.size().contains(played.move())) {
            return Optional.empty();
        }
        Judgement<Cell> said = judge(before, played, stop);
        return Optional.of(hasLines() || rules.pieces() == Pieces.STONES ? said : said.withoutChance());
    }

    private Judgement<Cell> judge(Board before, Entry.Moved<Cell> played, Stop stop) {
        Board after = rules.marked(before, played.move());
        if (after.winner().isPresent()) {
            return Judgement.of(played, Verdict.GOOD, "It makes " + rules.win() + " in a row.")
                    .withChance(1);
        }
        Optional<Solution> solution = Solution.of(rules, before, EXACT_BUDGET, stop);
        if (solution.isPresent()) {
            Outcome has = requireNonNull(solution.get().values().get(played.move()));
            return exactly(solution.get(), has, before, played).withChance(Analysis.chanceOf(has));
        } else if (hasLines() && rules.isOver(after)) {
            return Judgement.of(played, Verdict.FORCED, "It ends the game in a draw.")
                    .withChance(0.5);
        }
        return hasLines()
                ? chances.judge(before, after, played, stop)
                : Judgement.of(played, Verdict.UNKNOWN, "The position is too large to solve.");
    }

    private Judgement<Cell> exactly(Solution solution, Outcome has, Board board, Entry.Moved<Cell> played) {
        Mark mover = board.turn();
        Outcome had = solution.value();
        if (has == had) {
            String why = switch (had) {
                case WON -> rules.side(mover) + " can still force a win.";
                case DRAW -> "With best play it is still a draw.";
                default -> "Every move loses against best play.";
            };
            return Judgement.of(
                    played,
                    had == Outcome.LOST && rules.pieces() == Pieces.STONES ? Verdict.FORCED : Verdict.GOOD,
                    why);
        }
        String before = rules.side(mover) + (had == Outcome.WON ? " could force a win" : " could hold a draw");
        String now = ", and now " + rules.side(mover.other())
                + (has == Outcome.LOST ? " can force a win." : " can hold a draw.");
        List<Cell> threats = computer.wins(board, mover.other());
        boolean unblocked = threats.size() == 1 && !threats.contains(played.move());
        String why = unblocked
                ? rules.side(mover.other()) + " had " + rules.oneShort() + ", and can now win at "
                        + Notation.name(threats.get(0)) + "."
                : before + now;
        return Judgement.of(played, has == Outcome.LOST ? Verdict.BLUNDER : Verdict.MISTAKE, why)
                .withBetter(solution.finest().get(0));
    }
}
