package parlor.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
    @Test
    void sixPlayersMeetAsInBergersTable() {
        assertThat(RoundRobin.pairings(6, false).stream()
                        .map(game -> (game.first() + 1) + "-" + (game.second() + 1))
                        .collect(Collectors.joining(" ")))
                .isEqualTo("1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1");
    }

    @Test
    void everyPairMeetsOnceAndFirstMovesAreSharedEvenly() {
        for (int players = 3; players <= 16; players++) {
            List<RoundRobin.Pairing> games = RoundRobin.pairings(players, false);
            assertThat(games)
                    .map(game -> Set.of(game.first(), game.second()))
                    .doesNotHaveDuplicates()
                    .hasSize(players * (players - 1) / 2);
            for (int player = 0; player < players; player++) {
                assertThat(Collections.frequency(
                                games.stream().map(RoundRobin.Pairing::first).toList(), player))
                        .isBetween((players - 1) / 2, players / 2);
            }
            assertThat(RoundRobin.pairings(players, true))
                    .doesNotHaveDuplicates()
                    .hasSize(players * (players - 1));
        }
    }

    @Test
    void aTieIsBrokenByThePointsOfThoseWhoWereBeaten() {
        List<RoundRobin.Pairing> games = List.of(
                new RoundRobin.Pairing(0, 1, RoundRobin.Result.SECOND_WINS),
                        new RoundRobin.Pairing(0, 2, RoundRobin.Result.FIRST_WINS),
                new RoundRobin.Pairing(0, 3, RoundRobin.Result.FIRST_WINS),
                        new RoundRobin.Pairing(1, 2, RoundRobin.Result.DRAW),
                new RoundRobin.Pairing(1, 3, RoundRobin.Result.DRAW),
                        new RoundRobin.Pairing(2, 3, RoundRobin.Result.DRAW));
        assertThat(RoundRobin.standings(4, games))
                .containsExactly(
                        new RoundRobin.Standing(1, 1, 2, 3, 3), new RoundRobin.Standing(0, 2, 2, 3, 2),
                        new RoundRobin.Standing(2, 3, 1, 3, 1.5), new RoundRobin.Standing(3, 3, 1, 3, 1.5));
    }
}
