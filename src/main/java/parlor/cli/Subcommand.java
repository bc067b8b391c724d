package parlor.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command below the root. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    /** Returns the exit code. */
    protected abstract int run(Invocation invocation);

    @Override
    public final Integer call() {
        return run(((RootCommand) spec.root().userObject()).invocation());
    }
}
