package parlor.bench;

import parlor.game.Cell;
import parlor.game.Match;
import parlor.game.Rng;
import parlor.game.Size;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.testing.FakeClock;

final class MinesBench {
    private MinesBench() {}

    static void cascade() {
        MinesRules rules = new MinesRules(new Setup(new Size(255, 255), 1), FirstClick.OPEN);
        Rng rng = new Rng(1);
        Samples samples = Samples.warm(
                100,
                () -> new Match<>(rules, rng, new FakeClock())
                        .play(0, new MinesMove.Open(new Cell(127, 127)))
                        .orThrow());
        Samples.report("deal and cascade, 255x255 with one mine", "median %.2f ms", samples.median());
    }
}
