package parlor.app.launch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import parlor.app.replay.GameReview;
import parlor.app.replay.ReplayScene;
import parlor.app.replay.ReviewScene;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.game.Aid;
import parlor.game.MatchView;
import parlor.option.Invocation;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.Practice;
import parlor.play.ReplaySession;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.play.local.PastResults;
import parlor.room.view.GameOpener;
import parlor.store.record.GameSummary;
import parlor.store.record.SavedGame;
import parlor.store.sql.DamagedRowException;
import parlor.store.sql.StoreException;
import parlor.store.write.PlayerStore;
import parlor.store.write.SessionRecorder;
import parlor.ui.BackgroundJob;
import parlor.ui.Scene;
import parlor.ui.Stage;

/** The games that are open on one stage. It saves them after every frame, and lets go of those that were left. */
public final class OpenGames implements Stage.Listener, GameOpener {
    private static final int MOST_KEPT = 50;

    private final Stage stage;
    private final PlayerStore store;
    private final PastResults past;

    private final Stop stop;
    private final Map<SessionRecorder<?, ?>, Scene> scenes = new LinkedHashMap<>();

    /** Scenes that the player can go back to as they were left, by command line. The one used longest ago comes first. */
    private final Map<Invocation, Scene> kept = new LinkedHashMap<>();

    public OpenGames(Stage stage, PlayerStore store, PastResults past, Stop stop) {
        this.past = past;
        this.stage = stage;
        this.store = store;

        this.stop = stop;
    }

    public Stage stage() {
        return stage;
    }

    public boolean keepsGames() {
        return store.keepsGames();
    }

    public PastResults past() {
        return past;
    }

    PlayerStore store() {
        return store;
    }

    /** Goes back to the scene that this command line last opened, so that leaving it by a slip loses nothing. */
    public void openOrReturn(Invocation line, Opening opening) {
        Consumer<Scene> show = scene -> {
            kept.put(line, scene);
            if (kept.size() > MOST_KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
            stage.open(scene);
        };
        Scene left = kept.remove(line);
        if (left == null) {
            opening.open(this, show);
        } else {
            show.accept(left);
        }
    }

    public boolean isKept(Invocation line) {
        return kept.containsKey(line);
    }

    /** Makes the game's scene. A saved game with a clock comes back paused. */
    public LocalScene open(GameStart<?, ?> start) {
        return open(start, store);
    }

    private <S, M> LocalScene open(GameStart<S, M> start, PlayerStore keeper) {
        LocalSession<S, M> session =
                LocalSession.of(stage, start.game(), start.key(), start.restored(stage, stop), past);
        SessionRecorder<S, M> recorder = start.recorderOf(session, keeper);
        LocalScene scene = new RecordedScene(this, keeper, session, recorder);
        start.saved().ifPresent(any -> scene.pause());
        scenes.put(recorder, scene);
        return scene;
    }

    /** Goes on with the last unfinished game of the same setting. If there is none to be had, it opens a new one. */
    void resumeOrOpen(GameStart<?, ?> start, Consumer<Scene> show) {
        if (!store.keepsGames() || store.storeThread().isEmpty()) {
            show.accept(open(start));
            return;
        }
        String name = start.key().game();
        String setting = start.game().setting();
        read(any -> lastUnfinished(name, setting), left -> {
            if (left.isEmpty()) {
                show.accept(open(start));
            } else {
                resume(left.get(), start, show);
            }
        });
    }

    private Optional<Long> lastUnfinished(String game, String setting) {
        try {
            return store.readOr(Optional.empty(), games -> games.lastUnfinished(game, setting));
        } catch (StoreException unreadable) {
            store.tell("This is a new game, since your saved ones cannot be read: " + unreadable.getMessage() + ".");
            return Optional.empty();
        }
    }

    private void resume(long id, GameStart<?, ?> start, Consumer<Scene> show) {
        Consumer<Optional<Scene>> showResumed = resumed -> {
            stage.announce(
                    resumed.isPresent()
                            ? "You go on where you left off."
                            : "Game " + id + " cannot go on now, so this is a new one.");
            show.accept(resumed.orElseGet(() -> open(start)));
        };
        Optional<Scene> stillOpen = sceneOf(id);
        if (stillOpen.isPresent()) {
            showResumed.accept(stillOpen);
        } else {
            read(
                    any -> tryClaim(id),
                    claimed -> showResumed.accept(claimed.flatMap(saved -> reopen(id, start, saved))));
        }
    }

    /** Nothing comes of a game that is being played elsewhere, or is damaged. */
    private Optional<SavedGame> tryClaim(long id) {
        try {
            return store.claim(id);
        } catch (BadInputException | StoreException refusal) {
            return Optional.empty();
        }
    }

    private Optional<Scene> reopen(long id, GameStart<?, ?> start, SavedGame saved) {
        try {
            LocalScene scene = open(new GameStart<>(start.game(), start.key(), saved.files(), Optional.of(saved), id));
            // A seed counts against the match that it dealt, and not against the new ones that follow.
            if (saved.summary().key().known()) {
                scene.session().takeHelp(Aid.KNOWN_BOARD);
            }
            return Optional.of(scene);
        } catch (DamagedRowException damaged) {
            return Optional.empty();
        }
    }

    /** Opens a game's replay, once its moves have been checked in the background. */
    @Override
    public void replay(Game<?, ?> game, SavedGame saved) {
        this.<ReplaySession<?, ?>>read(
                any -> saved.replay(game, stop),
                replay -> stage.open(replayScene(saved, replay, Optional.empty(), Optional.empty())));
    }

    /**
     * A game that names another player is theirs, so it is not kept if it is taken over.
     *
     * @param id the game's id, if it is a stored one
     */
    public Scene replayScene(SavedGame saved, ReplaySession<?, ?> replay, Optional<Long> id, Optional<String> player) {
        PlayerStore keeper = player.isPresent() ? store.keepingNothing() : store;
        Runnable takeOver = () -> read(
                any -> {
                    id.ifPresent(stored -> GameLibrary.noteSeen(store, stored, replay.game(), saved));
                    return replay;
                },
                same -> stage.replace(takeOver(saved, same, keeper)));
        return new ReplayScene(stage, replay, player.orElse(""), takeOver, () -> review(replay.game(), saved));
    }

    /** Opens a game's review, or says that it has none. */
    @Override
    public <S, M> void review(Game<S, M> game, SavedGame saved) {
        review(game, saved, stage::open);
    }

    public <S, M> void review(Game<S, M> game, SavedGame saved, Consumer<Scene> show) {
        read(any -> reviewScene(GameReview.of(game, saved, stop), stop), scene -> show.accept(scene.apply(this)));
    }

    /** Does the slow part at once, and returns what makes the scene. */
    public static <S, M> Function<OpenGames, Scene> reviewScene(GameReview<S, M> review, Stop stop) {
        ReplaySession<S, M> replay = review.replay(stop);
        return games -> new ReviewScene<>(
                games.stage,
                review,
                replay,
                offer -> games.practise(offer, review.end(), replay.match().state()));
    }

    <S, M> void practise(Practice.Offer<S, M> offer, MatchView<S, M> match, S shown) {
        read(jobStop -> offer.maker().of(match, shown, jobStop), practice -> stage.open(open(practice)));
    }

    public Scene open(Practice practice) {
        GameKey key = new GameKey(practice.command().words(), "", "", false);
        long seed = stage.random().nextLong();
        Optional<SavedGame> begun = practice.log().isEmpty()
                ? Optional.empty()
                : Optional.of(new SavedGame(GameSummary.unplayed(key, 0), seed, practice.files(), practice.log(), ""));
        LocalScene scene = open(new GameStart<>(practice.game(), key, practice.files(), begun, 0));
        scene.session().resume();
        return scene;
    }

    /** Plays on from the position that a replay shows, as a new game on a known board. */
    private Scene takeOver(SavedGame saved, ReplaySession<?, ?> replay, PlayerStore keeper) {
        GameKey key = new GameKey(saved.summary().words(), "", "", true);
        GameSummary summary = GameSummary.unplayed(key, saved.summary().seat());
        SavedGame soFar = new SavedGame(
                summary, saved.seed(), saved.files(), replay.playback().log(), "");
        return open(new GameStart<>(replay.game(), key, saved.files(), Optional.of(soFar), 0), keeper);
    }

    /** The scene of a stored game that the player has left, but that is still open. */
    Optional<Scene> sceneOf(long id) {
        return scenes.keySet().stream()
                .filter(recorder -> recorder.id().equals(OptionalLong.of(id)))
                .findFirst()
                .map(scenes::get);
    }

    @Override
    public <T> void read(BackgroundJob.Work<T> question, Consumer<T> taker) {
        // The store answers a read only after the writes before it, so the answer takes in the last move.
        save();
        stage.await(jobStop -> ask(question, jobStop, taker), this::attempt);
    }

    /** Returns what hands over the answer, or throws the failure again. */
    public static <T> Runnable ask(BackgroundJob.Work<T> question, Stop stop, Consumer<T> taker) {
        try {
            T value = question.run(stop);
            return () -> taker.accept(value);
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    @Override
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInputException | StoreException refusal) {
            stage.announce("Sorry, " + refusal.getMessage() + ".");
        }
    }

    @Override
    public void frameShown() {
        save();
    }

    public void save() {
        if (!scenes.isEmpty()) {
            store.storeThread().prepare();
        }
        scenes.keySet().forEach(SessionRecorder::save);
        // While the store fails, a game that was left could not be read from it again.
        if (!store.isFailing()) {
            for (SessionRecorder<?, ?> recorder : List.copyOf(scenes.keySet())) {
                Scene scene = scenes.get(recorder);
                if (!stage.scenes().contains(scene) && !kept.containsValue(scene)) {
                    scenes.remove(recorder);
                    recorder.close();
                }
            }
        }
    }

    @Override
    public void closed() {
        scenes.keySet().forEach(SessionRecorder::close);
    }
}
