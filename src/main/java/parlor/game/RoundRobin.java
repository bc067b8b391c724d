package parlor.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A tournament in which each meets every other. Players are numbered from 0. */
public final class RoundRobin {
    private RoundRobin() {}

    /** Nobody scores in a game that both have forfeited. */
    public enum Result {
        UNPLAYED(0, 0),
        FIRST_WINS(1, 0),
        DRAW(0.5, 0.5),
        SECOND_WINS(0, 1),
        BOTH_FORFEIT(0, 0);

        private final double first;
        private final double second;

        Result(double first, double second) {
            this.first = first;
            this.second = second;
        }
    }

    /** One game. The first of its players has the first move. */
    public record Pairing(int first, int second, Result result) {
        public boolean has(int player) {
            return first == player || second == player;
        }

        public int rivalOf(int player) {
            return first == player ? second : first;
        }

        public double pointsOf(int player) {
            return first == player ? result.first : result.second;
        }

        public boolean isPlayed() {
            return result != Result.UNPLAYED;
        }

        public Pairing with(Result known) {
            return new Pairing(first, second, known);
        }
    }

    /**
     * One player's line of the crosstable.
     *
     * @param place from 1; players with the same points and tie-break share one
     * @param tieBreak Sonneborn-Berger: the points of each rival, times what the player scored against them
     */
    public record Standing(int player, int place, double points, int played, double tieBreak) {}

    /** Berger's tables, round by round. A second cycle has the first moves changed over. */
    public static List<Pairing> pairings(int players, boolean twice) {
        // With an odd number of players, whoever is to meet the last seat has the round free.
        int last = players - 1 + players % 2;
        List<Pairing> games = new ArrayList<>();
        for (int round = 0; round < last; round++) {
            int pivot = round * (last + 1) / 2 % last;
            if (last < players) {
                games.add(round % 2 == 0 ? unplayed(pivot, last) : unplayed(last, pivot));
            }
            for (int step = 1; step <= last / 2; step++) {
                games.add(unplayed((pivot + step) % last, (pivot + last - step) % last));
            }
        }
        if (twice) {
            for (Pairing game : List.copyOf(games)) {
                games.add(unplayed(/* first= */ game.second(), /* second= */ game.first()));
            }
        }
        return List.copyOf(games);
    }

    /** The best first. */
    public static List<Standing> standings(int players, List<Pairing> games) {
        double[] points = new double[players];
        double[] tieBreaks = new double[players];
        int[] played = new int[players];
        List<Pairing> done = games.stream().filter(Pairing::isPlayed).toList();
        for (Pairing game : done) {
            for (int player : List.of(game.first(), game.second())) {
                points[player] += game.pointsOf(player);
                played[player]++;
            }
        }
        for (Pairing game : done) {
            for (int player : List.of(game.first(), game.second())) {
                tieBreaks[player] += game.pointsOf(player) * points[game.rivalOf(player)];
            }
        }
        Comparator<Integer> worstFirst = Comparator.<Integer>comparingDouble(player -> points[player])
                .thenComparingDouble(player -> tieBreaks[player]);
        List<Standing> standings = new ArrayList<>();
        for (int player = 0; player < players; player++) {
            int place = 1;
            for (int other = 0; other < players; other++) {
                place += worstFirst.compare(other, player) > 0 ? 1 : 0;
            }
            standings.add(new Standing(player, place, points[player], played[player], tieBreaks[player]));
        }
        standings.sort(Comparator.comparingInt(Standing::place));
        return standings;
    }

    private static Pairing unplayed(int first, int second) {
        return new Pairing(first, second, Result.UNPLAYED);
    }
}
