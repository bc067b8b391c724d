package parlor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Entry;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.Playback;
import parlor.game.Rules;

/** What every game's rules promise, checked by random play with undos and pauses among the moves. */
@org.junit.jupiter.api.TestInstance(org.junit.jupiter.api.TestInstance.Lifecycle.PER_CLASS)
public abstract class RulesContract {
    /** The moves need not be legal, but random play must reach an end. */
    public record Case<S, M>(Rules<S, M> rules, int seats, BiFunction<S, Rng, M> anyMove) {}

    protected abstract Stream<Case<?, ?>> games();

    @ParameterizedTest
    @MethodSource("games")
    <S, M> void theLogFoldsToTheStateAndARefusalChangesNothing(Case<S, M> game) {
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
                    match.undo(seat -> true);
                    assertThat(fold(match)).isEqualTo(match.state());
                } else if (rng.below(10) == 0 && match.pause()) {
                    assertThat(fold(match)).isEqualTo(match.state());
                    match.resume();
                }
            }
            assertThat(match.over()).isTrue();
            String text = LogText.write(match.log(), Duration.ZERO, game.rules().notation());
            assertThat(Match.restore(
                                    game.rules(), match.view().seed(), new FakeClock(), text, Duration.ZERO, Stop.NEVER)
                            .log())
                    .isEqualTo(match.log());
            assertThat(new Playback<>(game.rules(), 0, text, Stop.NEVER).end().state())
                    .isEqualTo(fold(match))
                    .isEqualTo(match.state());
            assertThat(match.play(0, game.anyMove().apply(match.state(), rng)).refusal())
                    .contains("The game is over.");
        }
    }

    /** The state from the moves alone, with no snapshot. */
    public static <S, M> S fold(Match<S, M> match) {
        Rules<S, M> rules = match.view().rules();
        S state = rules.start();
        for (Entry.Moved<M> moved : match.view().moves().toList()) {
            state = rules.apply(state, moved.seat(), moved.move()).orThrow();
        }
        for (Entry.Moved<M> idle : match.pending().stream().toList()) {
            state = rules.apply(state, idle.seat(), idle.move()).orThrow();
        }
        return state;
    }
}
