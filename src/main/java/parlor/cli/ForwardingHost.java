package parlor.cli;

import parlor.game.Clock;
import parlor.game.Rng;
import parlor.ui.Errand;
import parlor.ui.Host;
import parlor.ui.Look;
import parlor.ui.Scene;
import parlor.ui.Stage;

/** A host that leaves to the stage all that a subclass does not change. */
abstract class ForwardingHost implements Host {
    private final Host stage;

    ForwardingHost(Host stage) {
        this.stage = stage;
    }

    @Override
    public void keep(Stage.Keeper keeper) {
        stage.keep(keeper);
    }

    @Override
    public Clock clock() {
        return stage.clock();
    }

    @Override
    public Rng random() {
        return stage.random();
    }

    @Override
    public Look look() {
        return stage.look();
    }

    @Override
    public Errand newErrand() {
        return stage.newErrand();
    }

    @Override
    public void open(Scene scene) {
        stage.open(scene);
    }

    @Override
    public void replace(Scene scene) {
        stage.replace(scene);
    }

    @Override
    public void ask(String question, Runnable ifYes) {
        stage.ask(question, ifYes);
    }

    @Override
    public void announce(String notice) {
        stage.announce(notice);
    }
}
