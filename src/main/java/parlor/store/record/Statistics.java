package parlor.store.record;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import parlor.game.Outcome;
import parlor.play.Score;

/** All that is known of a player's games under one setting. A ranked game is one that has a score, and had no help.
 *
 * @param median of the ranked games' points, or of their times in milliseconds
 * @param medians of the ranked games' measures of which more is better, by key
 * @param best the best ten ranked games
 * @param recent the last ranked games, oldest first
 * @param latest the last ten games of any kind, newest first
 */
public record Statistics(
        Tally tally,
        OptionalDouble median,
        Map<String, Double> medians,
        List<Entry> best,
        List<Entry> recent,
        List<Entry> latest,
        List<Matchup> matchups) {
    /** How many games a list of the best, or of the latest, has. */
    public static final int PLACES = 10;
    /** Each point of the trend is the median of so many games. */
    public static final int TREND_GAMES = 9;

    /** One game's result.
     *
     * @param id the game's, or 0 if it has been deleted
     * @param outcome unfinished, if it was given up
     */
    public record Entry(long id, Instant ended, Outcome outcome, String matchup, Score score, boolean imported) {}

    /** How the games between the same players ended. One that was given up counts as lost. */
    public record Matchup(String players, int won, int drawn, int lost) {
        public int played() {
            return won + drawn + lost;
        }

        public Matchup plus(Matchup other) {
            return new Matchup(players, won + other.won, drawn + other.drawn, lost + other.lost);
        }
    }

    /** Several settings as one, under a name. Their scores cannot be compared, so no game is ranked. */
    public static Statistics together(String name, List<Statistics> parts) {
        List<Tally> tallies = parts.stream().map(Statistics::tally).toList();
        Tally sum = new Tally(
                tallies.get(0).game(),
                name,
                tallies.stream().mapToInt(Tally::played).sum(),
                tallies.stream().mapToInt(Tally::won).sum(),
                tallies.stream().mapToInt(Tally::drawn).sum(),
                tallies.stream().mapToInt(Tally::givenUp).sum(),
                0,
                0,
                Score.NONE);
        List<Entry> latest = parts.stream()
                .flatMap(part -> part.latest().stream())
                .sorted(Comparator.comparing(Entry::ended).reversed())
                .limit(PLACES)
                .toList();
        return new Statistics(sum, OptionalDouble.empty(), Map.of(), List.of(), List.of(), latest, List.of());
    }

    /** For each value, the median of it and those just before it. */
    public static List<Double> trend(List<Double> values) {
        List<Double> medians = new ArrayList<>();
        for (int end = 1; end <= values.size(); end++) {
            List<Double> sorted = values.subList(Math.max(0, end - TREND_GAMES), end).stream()
                    .sorted()
                    .toList();
            medians.add((sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2);
        }
        return medians;
    }
}
