package parlor.ui;

import parlor.base.Clock;
import parlor.base.Rng;

/** Time, chance and background work, for one player. A session needs these whether or not it has a screen. */
public interface Services {
    Clock clock();

    /** A fresh generator. With --seed, the same ones come in the same order. */
    Rng random();

    BackgroundJob newJob();
}
