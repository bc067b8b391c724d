package parlor.store.record;

/**
 * Which of a player's games to list, and in what order. Games that are equal in it come with the last played first.
 *
 * @param game a game's name, or "" for all
 */
public record GameQuery(String game, Filter filter, Order order, int most) {
    public static GameQuery toResume(int most) {
        return new GameQuery("", Filter.TO_RESUME, Order.NEWEST, most);
    }

    public enum Filter {
        ALL,
        WON,
        LOST,
        /** Unfinished games that were not given up, and are no part of a match. */
        TO_RESUME
    }

    public enum Order {
        NEWEST,
        OLDEST,
        GAME,
        RESULT,
        /** The most points or the shortest time, of the games that are ranked. */
        BEST
    }
}
