package parlor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Rng;
import parlor.game.Rules;

/** What every game's rules promise, checked by random play with undos and pauses among the moves. */
@org.junit.jupiter.api.TestInstance(org.junit.jupiter.api.TestInstance.Lifecycle.PER_CLASS)
public abstract class RulesContract {
    /** The moves need not be legal, but random play must reach an end. */
    public record Game<S, M>(Rules<S, M> rules, int seats, BiFunction<S, Rng, M> anyMove) {}

    protected abstract Stream<Game<?, ?>> games();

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
}
