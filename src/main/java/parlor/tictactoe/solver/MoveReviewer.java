package parlor.tictactoe.solver;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.game.review.Judgement;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.Mark;
import parlor.tictactoe.engine.Opening;
import parlor.tictactoe.engine.TicTacToeRules;

/** Judges a move by the exact value of the position before it and after it or, on a large board, by forced wins. */
public final class MoveReviewer implements Reviewer<Board, Cell> {
    private static final long EXACT_BUDGET = Solution.FULL_BUDGET / 3;
    private static final long POSITIONS = 60_000;
    private static final int DEFENCES_TRIED = 5;

    private final Computer computer;
    private final TicTacToeRules rules;
    private final ForcedWins forced;

    /** What was found of the position after the last move, which the next move starts from. */
    private Map<Board, Searcher.Choice> ahead = Map.of();

    public MoveReviewer(Computer computer) {
        this.computer = computer;
        this.rules = computer.rules();
        this.forced = computer.forcedWins(POSITIONS);
    }

    @Override
    public Optional<Judgement<Cell>> judge(int number, Board before, Entry.Moved<Cell> played, Stop stop) {
        if (!before.opening().over()) {
            return Opening.Choice.of(played.move()).map(choice -> ofChoice(before, choice, played, stop));
        }
        Board after = rules.marked(before, played.move());
        if (after.winner().isPresent()) {
            return Optional.of(Judgement.of(played, Verdict.GOOD, "It makes " + rules.win() + " in a row."));
        }
        Optional<Solution> solution = Solution.of(rules, before, EXACT_BUDGET, stop);
        if (solution.isPresent()) {
            return Optional.of(exactly(solution.get(), before.turn(), played));
        }
        // On a small board a verdict is taken to be exact, so there it is not guessed.
        return Optional.of(
                rules.size().area() <= Prover.MOST_CELLS || after.full()
                        ? Judgement.of(played, Verdict.UNKNOWN, "The position is too large to solve.")
                        : byForcedWins(before, after, played, stop));
    }

    /** White is to move at a choice. The stones before it are laid for both sides, and so take no verdict. */
    private Judgement<Cell> ofChoice(Board board, Opening.Choice choice, Entry.Moved<Cell> played, Stop stop) {
        Searcher.Choice white = forced.look(board, stop);
        if (!white.wins() && !white.loses()) {
            return Judgement.of(played, Verdict.GOOD, "No forced win was found for either colour.");
        }
        Opening.Choice right = white.wins() ? Opening.Choice.TAKE_WHITE : Opening.Choice.TAKE_BLACK;
        String why = rules.side(white.wins() ? Mark.O : Mark.X) + " can force a win.";
        if (choice == right) {
            return Judgement.of(played, Verdict.GOOD, why);
        }
        Verdict verdict = choice == Opening.Choice.LAY_TWO ? Verdict.MISTAKE : Verdict.BLUNDER;
        return Judgement.of(played, verdict, why).withBetter(right.move());
    }

    private Judgement<Cell> exactly(Solution solution, Mark mover, Entry.Moved<Cell> played) {
        Outcome had = solution.value();
        Outcome has = requireNonNull(solution.values().get(played.move()));
        if (has == had) {
            String why = switch (had) {
                case WON -> rules.side(mover) + " can still force a win.";
                case DRAW -> "With best play it is still a draw.";
                default -> "Every move loses against best play.";
            };
            return Judgement.of(played, Verdict.GOOD, why);
        }
        String before = had == Outcome.WON
                ? rules.side(mover) + " could force a win"
                : rules.side(mover) + " could hold a draw";
        Judgement<Cell> error = has == Outcome.LOST
                ? Judgement.of(
                        played,
                        Verdict.BLUNDER,
                        before + ", and now " + rules.side(mover.other()) + " can force a win.")
                : Judgement.of(
                        played,
                        Verdict.MISTAKE,
                        before + ", and now " + rules.side(mover.other()) + " can hold a draw.");
        return error.withBetter(solution.finest().get(0));
    }

    /** A judgement's cells are a forced line from the position before the move, with the mover's move first. */
    private Judgement<Cell> byForcedWins(Board before, Board after, Entry.Moved<Cell> played, Stop stop) {
        Mark mover = before.turn();
        Searcher.Choice had = Objects.requireNonNullElseGet(ahead.get(before), () -> forced.look(before, stop));
        Searcher.Choice reply = forced.look(after, stop);
        if (had.wins() && !reply.loses() && !reply.wins()) {
            reply = forced.look(after, stop);
        }
        ahead = Map.of(after, reply);
        if (reply.loses()) {
            return Judgement.of(played, Verdict.GOOD, rules.side(mover) + " can force a win from here.")
                    .withCells(lineAfter(played.move(), after, stop));
        } else if (reply.wins()) {
            List<Cell> line = lineAfter(played.move(), after, stop);
            return defence(before, stop)
                    .filter(cell -> !cell.equals(played.move()))
                    .map(better -> Judgement.of(
                                    played,
                                    Verdict.BLUNDER,
                                    overlooked(before) + "Now " + rules.side(mover.other())
                                            + " can force a win, as numbered.")
                            .withBetter(better))
                    .orElse(Judgement.of(played, Verdict.GOOD, "No move was found that saves the game."))
                    .withCells(line);
        } else if (had.wins()) {
            return Judgement.of(played, Verdict.MISTAKE, rules.side(mover) + " could force a win, as numbered.")
                    .withBetter(had.cell())
                    .withCells(lineAfter(had.cell(), rules.marked(before, had.cell()), stop));
        }
        return Judgement.of(
                played,
                Verdict.GOOD,
                computer.wins(after, mover).isEmpty()
                        ? "No forced win was found for either side."
                        : "It threatens to win at once, and must be blocked.");
    }

    /** A move after which the rival has no forced win that can be found. Each that fails is remembered, and not offered again. */
    private Optional<Cell> defence(Board board, Stop stop) {
        for (int tried = 0; tried < DEFENCES_TRIED; tried++) {
            Searcher.Choice choice = forced.look(board, stop);
            if (choice.loses()) {
                break;
            } else if (choice.wins()
                    || !forced.look(rules.marked(board, choice.cell()), stop).wins()) {
                return Optional.of(choice.cell());
            }
        }
        return Optional.empty();
    }

    private String overlooked(Board before) {
        Mark rival = before.turn().other();
        if (!computer.wins(before, rival).isEmpty()) {
            return "It leaves a line that lacks one " + rules.pieces().noun() + " unblocked. ";
        } else if (!computer.doubleThreats(before, rival).isEmpty()) {
            return "It does not stop the threat of " + (rules.win() == 5 ? "an open three. " : "two lines at once. ");
        }
        return "";
    }

    private List<Cell> lineAfter(Cell first, Board after, Stop stop) {
        return Stream.concat(Stream.of(first), forced.line(after, stop).stream())
                .toList();
    }
}
