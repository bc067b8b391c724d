package parlor.cli;

/** A command. Its class is named for it: "mines" is MinesCommand. */
public abstract class Subcommand {
    /** Returns the exit code. */
    protected abstract int run(Invocation invocation);
}
