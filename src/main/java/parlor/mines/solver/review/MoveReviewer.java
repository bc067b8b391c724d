package parlor.mines.solver.review;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.MatchView;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.odds.Deductions;
import parlor.mines.solver.odds.Frontier;
import parlor.mines.solver.odds.Odds;
import parlor.mines.solver.proof.Hint;
import parlor.mines.solver.proof.Proof;
import parlor.mines.solver.proof.ProofFinder;

/**
 * Judges openings and chords by the numbers and the mine count, never by the player's flags or by where the mines lay.
 * A judgement's cells are the numbers of a proof, the mines that it uses, and a better cell if that is proved safe.
 */
public final class MoveReviewer implements Reviewer<Minefield, MinesMove> {
    /** Odds closer than this look the same on the screen. */
    private static final double NOTICEABLE = 0.001;

    private final Size size;
    /** What is proved stays proved, so most moves need no count of the layouts. */
    private final Deductions knowledge;

    private final SpeedSummary speed;
    private final LuckSummary luck = new LuckSummary();

    public MoveReviewer(Setup setup) {
        size = setup.size();
        speed = new SpeedSummary(size);
        knowledge = new Deductions(Position.untouched(setup));
    }

    @Override
    public Optional<Judgement<MinesMove>> judge(
            int number, Minefield before, Entry.Moved<MinesMove> played, Stop stop) {
        speed.add(number, before, played, stop);
        if (!(played.move() instanceof MinesMove.AtCell move)
                || move instanceof MinesMove.Flag
                || move instanceof MinesMove.Spread) {
            return Optional.empty();
        } else if (before.layout() == null) {
            return Optional.of(Judgement.of(
                    played,
                    Verdict.GOOD,
                    Notation.name(move.cell()) + " is the first opening: there is nothing to go by yet."));
        }
        return Optional.of(judge(number, before.position(), played, move, stop));
    }

    /** The cell that a review would name in the place of a move, if it calls that move an error. */
    public static Optional<Cell> safeInstead(Position position, MinesMove.AtCell move, Stop stop) {
        Judgement<MinesMove> said = new MoveReviewer(position.setup())
                .judge(0, position, new Entry.Moved<>(Duration.ZERO, 0, move), move, stop);
        return said.better().filter(any -> said.verdict().isError()).map(better -> ((MinesMove.AtCell) better).cell());
    }

    @Override
    public List<Finding> leadingFindings(MatchView<Minefield, MinesMove> end) {
        return speed.findings(end);
    }

    @Override
    public List<Finding> findings(MatchView<Minefield, MinesMove> end) {
        return luck.findings(end.state().won());
    }

    private Judgement<MinesMove> judge(
            int number, Position position, Entry.Moved<MinesMove> played, MinesMove.AtCell move, Stop stop) {
        knowledge.learn(position.withoutFlags());
        int at = size.index(move.cell());
        int[] opened = move instanceof MinesMove.Chord ? position.around(at, Position.HIDDEN) : new int[] {at};
        for (int source : move instanceof MinesMove.Chord ? new int[] {at} : knowledge.neighbours(at)) {
            int[] mines = IntStream.of(knowledge.neighbours(source))
                    .filter(knowledge::isMine)
                    .toArray();
            if (position.at(source) == mines.length && IntStream.of(opened).noneMatch(knowledge::isMine)) {
                return satisfied(played, source, mines);
            }
        }
        Optional<Odds> odds = Frontier.analyse(knowledge, stop).exactOdds();
        odds.ifPresent(knowledge::learn);
        int[] doubtful = IntStream.of(opened).filter(knowledge::isUnknown).toArray();
        OptionalInt mine = IntStream.of(opened).filter(knowledge::isMine).findFirst();
        if (mine.isPresent()) {
            Judgement<MinesMove> blunder =
                    Judgement.of(played, Verdict.BLUNDER, name(mine.getAsInt()) + " was surely a mine.");
            return withAdvice(blunder, position, odds, mine.getAsInt(), stop);
        } else if (doubtful.length == 0) {
            return proved(position, played, opened, odds, stop);
        } else if (odds.isEmpty()) {
            luck.risked(number, Verdict.UNKNOWN, OptionalDouble.empty());
            return Judgement.of(
                    played, Verdict.UNKNOWN, "The position around " + name(at) + " was too tangled to judge.");
        }
        Judgement<MinesMove> said = risk(position, played, doubtful, odds.get(), stop);
        luck.risked(
                number,
                said.verdict(),
                doubtful.length == 1
                        ? OptionalDouble.of(odds.get().safety(doubtful[0]))
                        : Frontier.allClear(knowledge, doubtful, stop));
        return said;
    }

    private Judgement<MinesMove> risk(
            Position position, Entry.Moved<MinesMove> played, int[] doubtful, Odds odds, Stop stop) {
        int worst = IntStream.of(doubtful)
                .boxed()
                .max(Comparator.comparingDouble(odds::mine))
                .orElseThrow();
        String risk = Odds.percent(odds.mine(worst));
        if (knowledge.safeCells().length == 0) {
            return withAdvice(
                    Judgement.of(
                            played,
                            Verdict.GUESS,
                            "No cell was safe, and " + name(worst) + " was a guess at " + risk + "."),
                    position,
                    Optional.of(odds),
                    worst,
                    stop);
        }
        return switch (ForcedGuess.of(position, odds, doubtful, stop)) {
            case FORCED ->
                Judgement.of(
                        played,
                        Verdict.GUESS,
                        name(worst) + " was a forced guess, at " + risk
                                + ": no safe cell could ever have told more of it.");
            case UNDECIDED ->
                Judgement.of(
                        played,
                        Verdict.UNKNOWN,
                        name(worst) + " was a risk of " + risk + ", too tangled to tell whether it had to be run.");
            case NEEDLESS ->
                withAdvice(
                        Judgement.of(played, Verdict.MISTAKE, name(worst) + " was a needless risk, at " + risk + "."),
                        position,
                        Optional.of(odds),
                        worst,
                        stop);
        };
    }

    private Judgement<MinesMove> satisfied(Entry.Moved<MinesMove> played, int source, int[] mines) {
        List<Cell> cells = cells(
                IntStream.concat(IntStream.of(source), IntStream.of(mines)).boxed());
        String noun = mines.length == 1 ? "mine" : "mines";
        String why = mines.length == 0
                ? "The blank at " + name(source) + " touches no mine."
                : "The " + mines.length + " at " + name(source) + " has its " + noun
                        + " at "
                        + Words.list(IntStream.of(mines).mapToObj(this::name).toList(), "and")
                        + ", so its other neighbours are safe.";
        return Judgement.of(played, Verdict.GOOD, why).withCells(cells);
    }

    private Judgement<MinesMove> proved(
            Position position, Entry.Moved<MinesMove> played, int[] opened, Optional<Odds> odds, Stop stop) {
        Optional<Proof> proof = opened.length > 1
                ? Optional.empty()
                : new ProofFinder(position, odds, stop).simplest(cell -> cell == opened[0], size.cell(opened[0]));
        return proof.map(found -> Judgement.of(
                                played, Verdict.GOOD, name(found.cell()) + " is safe. " + found.reasonInWords(position))
                        .withCells(cells(found)))
                .orElse(Judgement.of(
                        played,
                        Verdict.GOOD,
                        "The numbers prove "
                                + Words.list(
                                        IntStream.of(opened)
                                                .mapToObj(this::name)
                                                .toList(),
                                        "and") + " safe."));
    }

    /** Adds a safe cell with its proof, or failing that a guess at lower odds than the cell that was opened. */
    private Judgement<MinesMove> withAdvice(
            Judgement<MinesMove> said, Position position, Optional<Odds> odds, int opened, Stop stop) {
        Hint hint = Hint.of(position, odds, size.cell(opened), stop);
        if (hint instanceof Proof proof) {
            String missed = position.at(proof.cell()) == Position.FLAG
                    ? "Your flag was on a safe cell, "
                    : "You missed a safe cell, ";
            return said.adding(missed + name(proof.cell()) + ". " + proof.reasonInWords(position))
                    .withBetter(open(proof.cell()))
                    .withCells(cells(proof));
        }
        if (!(hint instanceof Hint.Guess best)) {
            return said;
        }
        Odds exact = odds.orElseThrow();
        Stream<Integer> safestFirst =
                IntStream.of(knowledge.unknownCells()).boxed().sorted(Comparator.comparingDouble(exact::mine));
        // The solver may prefer a riskier cell than the safest, because it reveals more.
        return Stream.concat(Stream.of(best.cell()), safestFirst)
                .filter(cell -> best.cell() != opened && exact.mine(cell) < exact.mine(opened) - NOTICEABLE)
                .findFirst()
                .map(cell -> said.adding(
                                "A better guess was " + name(cell) + ", at " + Odds.percent(exact.mine(cell)) + ".")
                        .withBetter(open(cell)))
                .orElse(said.adding("There was no better one."));
    }

    private List<Cell> cells(Proof proof) {
        return cells(
                Stream.of(proof.numbers(), proof.mines(), List.of(proof.cell())).flatMap(List::stream));
    }

    private List<Cell> cells(Stream<Integer> indexes) {
        return indexes.map(size::cell).toList();
    }

    private MinesMove open(int cell) {
        return new MinesMove.Open(size.cell(cell));
    }

    private String name(int cell) {
        return Notation.name(size.cell(cell));
    }
}
