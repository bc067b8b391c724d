package parlor.app.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.DailyTime;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.GameStart;
import parlor.app.launch.OpenGames;
import parlor.app.launch.User;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.Outcome;
import parlor.option.Invocation;
import parlor.play.GameKey;
import parlor.play.local.LocalScene;
import parlor.store.sql.StoreException;
import parlor.store.tables.Dailies;
import parlor.ui.BackgroundJob;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.draw.Text;
import parlor.ui.widget.ListScene;

/** Today's games, by the UTC date, and how the player has done in them. */
public final class DailyGames {
    private static final int MOST_NAMED = 4;

    private final User user;
    private final GameCatalog catalog;
    private final LocalDate date = LocalDate.now(ZoneOffset.UTC);
    private final GameLibrary saved;

    /** Dealt once, when first asked for. */
    private List<Invocation> games = List.of();

    private List<ListScene.Item> items = List.of();

    /** A game has been opened since the list was read. */
    private boolean stale;

    public DailyGames(User user, GameCatalog catalog, GameLibrary saved) {
        this.saved = saved;
        this.user = user;
        this.catalog = catalog;
    }

    LocalDate date() {
        return date;
    }

    List<Invocation> games() {
        if (games.isEmpty()) {
            games = catalog.daily(date);
        }
        return games;
    }

    int streak() {
        return user.store().readOr(0, kept -> kept.dailies().streak(date));
    }

    Optional<String> result(String game) {
        return tryAt(game).filter(DailyGames::isFinished).map(made -> result(game, made));
    }

    boolean isBegun(String game) {
        return tryAt(game).isPresent();
    }

    /** The day's game, or the try at it that was begun. Nothing if that try is over. */
    Optional<GameStart<?, ?>> start(Invocation daily) {
        Dailies.Try made = tryAt(daily.path().get(0)).orElse(null);
        if (made == null) {
            return Optional.of(fresh(daily));
        }
        return canGoOn(made) ? Optional.of(saved.claim(made.id())) : Optional.empty();
    }

    private Optional<Dailies.Try> tryAt(String game) {
        return user.store().tryRead(Optional.empty(), kept -> kept.dailies().of(date, game));
    }

    private static boolean isFinished(Dailies.Try made) {
        return made.outcome() != Outcome.UNFINISHED;
    }

    private static boolean isDeleted(Dailies.Try made) {
        return made.id() == 0;
    }

    private String standing(String game, Dailies.Try made, int streak) {
        if (isFinished(made)) {
            return "done: " + result(game, made) + ", streak " + streak;
        }
        return isDeleted(made) ? "deleted" : "begun: go on with it";
    }

    private static boolean canGoOn(Dailies.Try made) {
        return !isFinished(made) && !isDeleted(made);
    }

    private String result(String game, Dailies.Try made) {
        if (made.score().isRanked()) {
            return made.score().toString();
        }
        return catalog.type(game).forPoints() ? "no points" : Words.of(made.outcome());
    }

    private GameStart<?, ?> fresh(Invocation daily) {
        GameKey key = new GameKey(daily.words(), "", date.toString(), true);
        return new GameStart<>(catalog.game(daily, InputFiles.CLOSED), key, Map.of(), Optional.empty(), 0);
    }

    public void offer(OpenGames open) {
        open.read(stop -> read(open), rows -> open.stage().open(list(open, rows)));
    }

    /** The list as a first screen, which shows before the results have been read. */
    Scene list(OpenGames open) {
        stale = true;
        return list(open, games().stream().map(daily -> item(open, daily, "")).toList());
    }

    private Scene list(OpenGames open, List<ListScene.Item> rows) {
        items = rows;
        BackgroundJob reading = open.stage().newJob();
        return new ListScene(
                Text.title("Parlor", "daily " + date),
                "You have one try at each. " + DailyTime.next(date, Instant.now(), ZoneId.systemDefault()),
                () -> {
                    if (stale) {
                        stale = false;
                        open.save();
                        reading.run(stop -> readOrKeep(open, rows), read -> items = read);
                    }
                    return items;
                });
    }

    private List<ListScene.Item> readOrKeep(OpenGames open, List<ListScene.Item> old) {
        try {
            return read(open);
        } catch (StoreException failure) {
            return old;
        }
    }

    private List<ListScene.Item> read(OpenGames open) {
        int streak = streak();
        List<ListScene.Item> rows = new ArrayList<>();
        for (Invocation daily : games()) {
            String name = daily.path().get(0);
            String own = tryAt(name).map(made -> standing(name, made, streak)).orElse("to play");
            rows.add(item(open, daily, own + whoPlayed(name)));
        }
        return rows;
    }

    private String whoPlayed(String game) {
        List<String> names = user.isVisitor()
                ? user.store().storeThread().read(store -> store.leaders().whoPlayed(date, game))
                : List.of();
        if (names.size() > MOST_NAMED) {
            return "  (played here by " + names.size() + ")";
        }
        return names.isEmpty() ? "" : "  (played here by " + Words.list(names, "and") + ")";
    }

    private ListScene.Item item(OpenGames open, Invocation daily, String detail) {
        String game = daily.path().get(0);
        return new ListScene.Item(
                catalog.title(game), detail, () -> open.read(stop -> tryAt(game), made -> choose(open, daily, made)));
    }

    /** A try that is over is played back. */
    private void choose(OpenGames open, Invocation daily, Optional<Dailies.Try> made) {
        Stage stage = open.stage();
        Consumer<Scene> show = scene -> {
            stale = true;
            stage.open(scene);
        };

        if (made.isEmpty()) {
            // A guest's games are not stored, so only the scene that is kept shows that they have had their try.
            stale = true;
            open.openOrReturn(
                    Invocation.of("daily", date.toString(), daily.path().get(0)), (games, first) -> {
                        LocalScene scene = games.open(fresh(daily));
                        scene.session().waitForKeys();
                        first.accept(scene);
                    });
        } else if (isDeleted(made.get())) {
            stage.announce("You have had your try at that game, and it was deleted.");
        } else if (isFinished(made.get())) {
            saved.replay(open, made.get().id());
        } else {
            saved.resume(open, made.get().id(), show);
        }
    }
}
