package parlor.store.record;

import java.util.Base64;
import java.util.Map;
import parlor.base.BadInputException;
import parlor.base.Clock;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.game.Match;
import parlor.game.Outcome;
import parlor.game.Rules;
import parlor.play.Game;
import parlor.play.ReplaySession;
import parlor.play.Score;

/**
 * All that brings a game back.
 *
 * @param files what the files on its command line held, in Base64, by name
 * @param pending a line of the log that the next will replace, or nothing
 */
public record SavedGame(GameSummary summary, long seed, Map<String, String> files, CharSequence log, String pending) {
    /** Rebuilds the match, checking every move. */
    public <S, M> Match<S, M> restore(Rules<S, M> rules, Clock clock, Stop stop) {
        return Match.restore(rules, seed, clock, log + pending, summary.elapsed(), stop);
    }

    public <S, M> ReplaySession<S, M> replay(Game<S, M> game, Stop stop) {
        return new ReplaySession<>(game, seed, log + pending, stop);
    }

    /** What a file on its command line held. */
    public byte[] file(String name, int mostBytes) {
        byte[] bytes = Base64.getDecoder().decode(files.getOrDefault(name, ""));
        if (bytes.length > mostBytes) {
            throw new BadInputException(BadInputException.quote(name) + " has over " + Words.count(mostBytes, "byte"));
        }
        return bytes;
    }

    public SavedGame asUnfinished() {
        GameSummary open = new GameSummary(
                summary.key(),
                summary.seat(),
                Outcome.UNFINISHED,
                summary.moves(),
                summary.elapsed(),
                summary.helped(),
                Score.NONE);
        return new SavedGame(open, seed, files, log, pending);
    }

    public SavedGame withLog(String lines) {
        return new SavedGame(summary, seed, files, lines, pending);
    }
}
