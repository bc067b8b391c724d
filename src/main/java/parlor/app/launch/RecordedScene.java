package parlor.app.launch;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import parlor.base.Words;
import parlor.game.Outcome;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.PastMatches;
import parlor.play.Practice;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.store.tables.Results;
import parlor.store.write.PlayerStore;
import parlor.store.write.SessionRecorder;
import parlor.ui.BackgroundJob;
import parlor.ui.ResultPanel;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.Key;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** A game that is being saved. Once it is over, it shows its rank among the player's own, and offers its replay and review. */
final class RecordedScene extends LocalScene {
    private final OpenGames games;
    private final SessionRecorder<?, ?> recorder;
    private final PlayerStore store;
    private final BackgroundJob ranking;
    private Optional<Results.Rank> rank = Optional.empty();
    private Optional<ResultPanel.Figure> standing = Optional.empty();

    RecordedScene(OpenGames games, PlayerStore store, LocalSession<?, ?> session, SessionRecorder<?, ?> recorder) {
        super(games.stage(), session);
        this.games = games;
        this.recorder = recorder;
        this.store = store;
        this.ranking = games.stage().newJob();
        session().onChange(this::readRank);
    }

    @Override
    public Text title() {
        return session().key().isDaily() ? super.title().and(" · daily", Theme.MUTED) : super.title();
    }

    @Override
    public Optional<ResultPanel> result() {
        if (session().key().isDaily()) {
            String next = DailyTime.next(LocalDate.parse(session().key().day()), Instant.now(), ZoneId.systemDefault());
            return super.result().map(panel -> panel.note(Text.of(next, Theme.MUTED)));
        }
        return super.result()
                .map(panel -> standing.map(figure -> panel.figure(figure.label(), figure.value()))
                        .orElse(panel))
                .map(panel -> rank.map(known -> withRank(panel, known)).orElse(panel));
    }

    /** A game that was given up is let go of, so that it can be resumed from a list. */
    @Override
    public void left() {
        session().forgetGivenUp();
    }

    private static ResultPanel withRank(ResultPanel panel, Results.Rank rank) {
        return panel.figure("Rank", Words.number(rank.place()) + " of " + Words.number(rank.of()))
                .note(rank.isRecord() ? Text.of("A new record!", Theme.NOTICE) : Text.EMPTY);
    }

    /** The store answers a read only after the writes before it, so the game is among those ranked. */
    private void readRank() {
        rank = Optional.empty();
        ranking.cancel();
        standing = Optional.empty();
        if (session().game().standing().isPresent()) {
            if (session().match().outcome(0) == Outcome.WON && store.keepsGames()) {
                recorder.save();
                PastMatches.Reader<ResultPanel.Figure> reader =
                        session().game().standing().get();
                String game = session().key().game();
                ranking.run(
                        stop -> reader.apply(games.past().matches(game, stop), stop),
                        figure -> standing = Optional.of(figure));
            }
        } else if (session().match().over() && store.keepsGames() && isRanked(session())) {
            recorder.save();
            Supplier<OptionalLong> id = recorder.futureId();
            ranking.run(
                    stop -> store.tryRead(
                            Optional.<Results.Rank>empty(),
                            kept -> id.get().stream().boxed().findFirst().flatMap(kept.results()::rank)),
                    read -> rank = read);
        }
    }

    private static <S, M> boolean isRanked(LocalSession<S, M> session) {
        return !session.match().assisted()
                && !session.key().known()
                && session.game().score().apply(session.match()).isRanked();
    }

    @Override
    public void bind(KeyMap keys) {
        super.bind(keys);
        bindPractices(keys, session());
        session()
                .game()
                .next()
                .ifPresent(next -> keys.on(
                                Keys.of(Key.ENTER), "after a game, go on to the next one", () -> goOn(next.get()))
                        .footer("next")
                        .inPanel()
                        .when(session().match().over()));
        if (!session().match().rules().canEnd()) {
            return;
        }
        keys.on(Keys.REPLAY, "after a game, play it back", this::replay)
                .footer("replay")
                .inPanel()
                .when(session().match().over());
        keys.on(
                        Keys.REVIEW,
                        session().game().reviewer().isPresent()
                                ? "after a game, review it with a verdict on each move"
                                : "",
                        () -> games.review(session().game(), recorder.current()))
                .footer(session().game().reviewer().isPresent() ? "review" : "")
                .inPanel()
                .when(session().match().over());
    }

    private <S, M> void bindPractices(KeyMap keys, LocalSession<S, M> session) {
        for (Practice.Offer<S, M> offer : session.game().practices()) {
            if (!offer.inReview()) {
                keys.on(
                                Keys.of(offer.key()),
                                offer.help(),
                                () -> games.practise(
                                        offer, session.match(), session.match().state()))
                        .footer(offer.label());
            }
        }
    }

    private void goOn(Game<?, ?> next) {
        GameKey key = new GameKey(session().key().withOptions(next.options()).words(), "", "", false);
        games.resumeOrOpen(new GameStart<>(next, key, Map.of(), Optional.empty(), 0), games.stage()::replace);
    }

    private void replay() {
        pause();
        games.replay(session().game(), recorder.current());
    }
}
