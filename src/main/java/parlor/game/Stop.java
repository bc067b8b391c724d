package parlor.game;

/** Tells long work when to give up: a cancelled job, a deadline or a budget of steps. */
@FunctionalInterface
public interface Stop {
    Stop NEVER = () -> false;

    boolean requested();
}
