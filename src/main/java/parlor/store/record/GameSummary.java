package parlor.store.record;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.Score;

/**
 * How a game stands.
 *
 * @param seat the player's seat, which the outcome is for; their first, if they hold several
 * @param helped whether its log has any help or undo
 * @param matchup who played whom, or "" in a game for one
 * @param givenUp whether the player left it unfinished for a new game
 */
public record GameSummary(
        GameKey key,
        int seat,
        Outcome outcome,
        int moves,
        Duration elapsed,
        boolean helped,
        Score score,
        String matchup,
        boolean givenUp) {
    /** For a game for one that was not given up. */
    public GameSummary(
            GameKey key, int seat, Outcome outcome, int moves, Duration elapsed, boolean helped, Score score) {
        this(key, seat, outcome, moves, elapsed, helped, score, "", false);
    }

    public static <S, M> GameSummary of(Game<S, M> game, GameKey key, int seat, MatchView<S, M> match) {
        Score score = match.over() ? game.score().apply(match) : Score.NONE;
        return new GameSummary(
                key,
                seat,
                match.outcome(seat),
                match.length(),
                match.elapsed(),
                match.assisted(),
                score,
                game.matchup().apply(seat),
                false);
    }

    /** The same game, with that matchup and that mark of being given up. */
    public GameSummary with(String players, boolean left) {
        return new GameSummary(key, seat, outcome, moves, elapsed, helped, score, players, left);
    }

    public GameSummary asHelped() {
        return new GameSummary(key, seat, outcome, moves, elapsed, true, score, matchup, givenUp);
    }

    /** For a game whose log has not been played through. */
    public static GameSummary unplayed(GameKey key, int seat) {
        return new GameSummary(key, seat, Outcome.UNFINISHED, 0, Duration.ZERO, false, Score.NONE);
    }

    /** Such a game sets no record. */
    public boolean assisted() {
        return helped || key.known();
    }

    /** The score that counts towards records. */
    public Score rankedScore() {
        return assisted() || !score.isRanked() ? Score.NONE : score;
    }

    /** Who played whom, if it was a match in a room. Any other game's options name its players. */
    public Optional<String> playersInRoom() {
        boolean inRoom = key.setting().endsWith(GameKey.MATCH_SETTING_END);
        return inRoom && !matchup.isEmpty() ? Optional.of(matchup) : Optional.empty();
    }

    public List<String> words() {
        return key.words();
    }

    /** The command line after the game's name. */
    public List<String> options() {
        return words().subList(1, words().size());
    }

    public String game() {
        return key.game();
    }
}
