package parlor.mines.solver.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Entry;
import parlor.game.Match;
import parlor.game.Notation;
import parlor.game.Result;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.game.review.Judgement;
import parlor.game.review.Review;
import parlor.game.review.Verdict;
import parlor.mines.engine.Boards;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Position;
import parlor.mines.engine.Setup;
import parlor.mines.solver.EveryLayout;

class MoveReviewerTest {
    private static final Size SIZE = new Size(4, 3);

    @Test
    void verdictsBetterMovesAndLuckAreThoseOfBruteForceWhateverIsFlagged() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 1000; seed++) {
            Rng rng = new Rng(seed);
            Setup setup = new Setup(SIZE, 2 + rng.below(3));
            Match<Minefield, MinesMove> match =
                    new Match<>(new MinesRules(setup, FirstClick.SAFE), rng, () -> Duration.ZERO);
            match.play(0, new MinesMove.Open(SIZE.cell(rng.below(SIZE.area()))));
            MoveReviewer reviewer = new MoveReviewer(setup);
            double luck = 1;
            while (!match.over()) {
                Minefield before = match.state();
                Cell cell = SIZE.cell(rng.below(SIZE.area()));
                MinesMove move = before.position().at(cell) >= 0
                        ? new MinesMove.Chord(cell)
                        : rng.below(3) > 0 ? new MinesMove.Flag(cell) : new MinesMove.Open(cell);
                if (!(match.play(0, move) instanceof Result.Accepted) || move instanceof MinesMove.Flag) {
                    continue;
                }
                List<Integer> layouts = EveryLayout.fitting(before.position().withoutFlags());
                int opened = move instanceof MinesMove.Open
                        ? 1 << SIZE.index(cell)
                        : IntStream.of(before.position().around(SIZE.index(cell), Position.HIDDEN))
                                .map(index -> 1 << index)
                                .sum();
                int ever = layouts.stream().reduce(0, (one, other) -> one | other);
                int always = layouts.stream().reduce(-1, (one, other) -> one & other);
                boolean anySafe = Integer.bitCount(ever) + before.position().opened() < SIZE.area();
                Verdict expected = (opened & always) != 0
                        ? Verdict.BLUNDER
                        : (opened & ever) == 0 ? Verdict.GOOD : anySafe ? Verdict.MISTAKE : Verdict.GUESS;
                Judgement<MinesMove> said = judge(reviewer, before, move);
                if (expected == Verdict.MISTAKE && said.verdict() == Verdict.GUESS) {
                    assertThat(canBecomeSafer(layouts, opened, 0))
                            .as("%s in %s", move, before.position())
                            .isFalse();
                    assertThat(said.why()).contains("forced guess");
                    expected = Verdict.GUESS;
                    seen.add("forced");
                } else if (expected == Verdict.MISTAKE && move instanceof MinesMove.Open) {
                    assertThat(canBecomeSafer(layouts, opened, 0))
                            .as("%s in %s", move, before.position())
                            .isTrue();
                }
                assertThat(said.verdict())
                        .as("%s in %s", move, before.position())
                        .isEqualTo(expected);
                if (expected.isError() && anySafe) {
                    int better = SIZE.index(((MinesMove.Open) said.better().orElseThrow()).cell());
                    assertThat((ever >> better & 1) == 0 && !before.position().isOpen(better))
                            .isTrue();
                }
                if (expected != Verdict.BLUNDER) {
                    luck *= (double) layouts.stream()
                                    .filter(layout -> (layout & opened) == 0)
                                    .count()
                            / layouts.size();
                }
                seen.add(expected + " " + (move instanceof MinesMove.Chord));
            }
            String stated = reviewer.findings(match.view()).stream()
                    .filter(finding -> finding.label().equals("Luck"))
                    .findFirst()
                    .orElseThrow()
                    .value();
            assertThat(stated.equals("no guesses") ? 100 : Double.parseDouble(stated.split("%", -1)[0]))
                    .isCloseTo(100 * luck, within(0.051));
        }
        assertThat(seen).hasSize(9);
    }

    /** Opens each cell that is safe in all the layouts, follows each number that it may show, and so on. */
    private static boolean canBecomeSafer(List<Integer> layouts, int cells, int known) {
        int ever = layouts.stream().reduce(known, (one, other) -> one | other);
        int safe = Integer.numberOfTrailingZeros(~ever);
        if (safe >= SIZE.area()) {
            return false;
        }
        int around = IntStream.of(SIZE.neighbours(safe)).map(cell -> 1 << cell).sum();
        long clear = layouts.stream().filter(layout -> (layout & cells) == 0).count();
        return layouts.stream()
                .collect(Collectors.groupingBy(layout -> Integer.bitCount(layout & around)))
                .values()
                .stream()
                .anyMatch(part ->
                        part.stream().filter(layout -> (layout & cells) == 0).count() * layouts.size()
                                        > clear * part.size()
                                || canBecomeSafer(part, cells, known | 1 << safe));
    }

    @Test
    void aBetterGuessIsNamedOnlyIfThereWasOne() {
        assertThat(open("*./..", "a2 b2", "a1").why())
                .isEqualTo("No cell was safe, and a1 was a guess at 50.0%. There was no better one.");
        assertThat(open("..../.*../...*", "a1", "b2").why()).contains("33.3%", "A better guess was", "12.5%");
    }

    @Test
    void theFirstOpeningOfAKnownBoardIsGoodEvenOnAMine() {
        MinesRules rules = MinesRules.known(Boards.layout("*./.."), Optional.empty());
        assertThat(judge(new MoveReviewer(rules.setup()), rules.start(), new MinesMove.Open(Cell.ORIGIN))
                        .verdict())
                .isEqualTo(Verdict.GOOD);
    }

    @Test
    void theSummaryLeadsWithWhereTheSecondsWent() {
        AtomicLong seconds = new AtomicLong();
        MinesRules rules = Boards.rules("*./..");
        Match<Minefield, MinesMove> match = new Match<>(rules, new Rng(1), () -> Duration.ofSeconds(seconds.get()));
        match.play(0, new MinesMove.Open(new Cell(0, 1)));
        match.play(0, new MinesMove.Chord(new Cell(0, 1)));
        seconds.set(3);
        match.play(0, new MinesMove.Open(new Cell(1, 1)));
        seconds.set(4);
        match.play(0, new MinesMove.Open(new Cell(1, 0)));
        Review<Minefield, MinesMove> review = new Review<>(match.view(), new MoveReviewer(rules.setup()));
        assertThat(Stream.generate(() -> review.next(Stop.NEVER))
                        .takeWhile(Optional::isPresent)
                        .toList())
                .hasSize(3);
        assertThat(review.summary(List.of("You")))
                .map(finding -> finding.label() + ": " + finding.value())
                .containsExactly(
                        "Pace: 2.00 s a move, at the median",
                        "Time by reasoning: guess 4.0 s in 2",
                        "Travel: 2 cells",
                        "3BV/s by quarter: 1.0 0.0 1.0 1.0",
                        "Chords missed: none",
                        "Wasted clicks: 1",
                        "Accuracy: 100%",
                        "Closest call: 50.0%",
                        "Luck: 33.3% to survive 2 guesses");
    }

    private static Judgement<MinesMove> open(String layout, String earlier, String cell) {
        MinesRules rules = Boards.rules(layout);
        Match<Minefield, MinesMove> match = new Match<>(rules, new Rng(1), () -> Duration.ZERO);
        Words.split(earlier).forEach(name -> match.play(0, new MinesMove.Open(Notation.cell(name))));
        return judge(new MoveReviewer(rules.setup()), match.state(), new MinesMove.Open(Notation.cell(cell)));
    }

    private static Judgement<MinesMove> judge(MoveReviewer reviewer, Minefield before, MinesMove move) {
        return reviewer.judge(1, before, new Entry.Moved<>(Duration.ZERO, 0, move), Stop.NEVER)
                .orElseThrow();
    }
}
