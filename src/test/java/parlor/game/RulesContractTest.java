package parlor.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleRules;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.snake.engine.Field;
import parlor.snake.engine.Maze;
import parlor.snake.engine.SnakeMove;
import parlor.snake.engine.SnakeRules;
import parlor.testing.FakeClock;
import parlor.tictactoe.engine.TicTacToeRules;

/** What every game's rules promise, checked by random play with undos and pauses among the moves. */
class RulesContractTest {
    record Game<S, M>(Rules<S, M> rules, int seats, BiFunction<S, Rng, M> anyMove) {}

    static Stream<Game<?, ?>> games() {
        Size board = new Size(6, 4);
        return Stream.of(
                new Game<>(TicTacToeRules.CLASSIC, 2, (state, rng) -> new Cell(rng.below(4), rng.below(4))),
                new Game<>(new MinesRules(new Setup(board, 4), FirstClick.OPEN), 1, (state, rng) -> {
                    Cell cell = new Cell(rng.below(7), rng.below(5));
                    return rng.pick(
                            List.of(new MinesMove.Open(cell), new MinesMove.Flag(cell), new MinesMove.Chord(cell)));
                }),
                new Game<>(
                        DuelRules.STANDARD,
                        2,
                        (state, rng) -> rng.below(2) == 0
                                ? anyPlacement(Piece.ALL, rng)
                                : DuelRules.moves(state).findFirst().orElse(anyPlacement(Piece.ALL, rng))),
                new Game<>(
                        PuzzleRules.of(Puzzle.of(List.of(Piece.I))),
                        1,
                        (state, rng) -> rng.pick(List.of(
                                new PuzzleMove.Climb(),
                                new PuzzleMove.Lift(Piece.I),
                                new PuzzleMove.Place(anyPlacement(List.of(Piece.I, Piece.L), rng))))),
                new Game<>(
                        new SnakeRules(Maze.PILLARS.field(false), 4),
                        4,
                        (state, rng) -> state.step(state.headings().stream()
                                .map(heading -> rng.below(4) == 0 ? rng.pick(List.of(Direction.values())) : heading)
                                .toList())),
                new Game<>(
                        new SnakeRules(new Field(board, false)),
                        1,
                        (state, rng) -> rng.below(2) == 0
                                ? new SnakeMove.Advance(state.tick() + 1)
                                : new SnakeMove.Turn(state.tick() + 1, rng.pick(List.of(Direction.values())))));
    }

    @ParameterizedTest
    @MethodSource("games")
    <S, M> void theLogFoldsToTheStateAndARefusalChangesNothing(Game<S, M> game) {
        for (int seed = 0; seed < 40; seed++) {
            Rng rng = new Rng(seed);
            Match<S, M> match = new Match<>(game.rules(), rng.fork(), new FakeClock());
            for (int attempt = 0; attempt < 50_000 && !match.over(); attempt++) {
                S before = match.state();
                if (match.play(rng.below(game.seats()), game.anyMove().apply(before, rng))
                        .refusal()
                        .isPresent()) {
                    assertThat(match.state()).isEqualTo(before);
                } else if (rng.below(10) == 0) {
                    match.undo();
                } else if (rng.below(10) == 0 && match.pause()) {
                    assertThat(match.log().fold(game.rules())).isEqualTo(match.state());
                    match.resume();
                }
            }
            assertThat(match.over()).isTrue();
            StringBuilder text = new StringBuilder();
            match.log()
                    .entries()
                    .forEach(entry -> text.append(
                            LogText.write(entry, Duration.ZERO, game.rules().notation())));
            assertThat(Match.restore(game.rules(), match.seed(), new FakeClock(), text.toString(), Duration.ZERO)
                            .log()
                            .entries())
                    .isEqualTo(match.log().entries());
            assertThat(match.log().fold(game.rules())).isEqualTo(match.state());
            assertThat(match.play(0, game.anyMove().apply(match.state(), rng)).refusal())
                    .contains("The game is over.");
        }
    }

    private static Placement anyPlacement(List<Piece> pieces, Rng rng) {
        Piece piece = rng.pick(pieces);
        return new Placement(piece, rng.below(piece.spins().size()), new Cell(rng.below(8), rng.below(8)));
    }
}
