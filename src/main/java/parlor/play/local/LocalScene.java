package parlor.play.local;

import java.util.Optional;
import parlor.play.ClockScene;
import parlor.ui.Alarm;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.SceneWrapper;

/** A game's scene on a local session. It passes the stage's alarms and pauses on to the session. */
public class LocalScene extends SceneWrapper {
    private final LocalSession<?, ?> session;
    private final Scene scene;

    public <S, M> LocalScene(Host host, LocalSession<S, M> session) {
        this.session = session;
        this.scene = ClockScene.of(host, session.game(), session, session.clock());
    }

    public LocalSession<?, ?> session() {
        return session;
    }

    @Override
    protected Scene inner() {
        return scene;
    }

    @Override
    public Optional<Alarm> alarm() {
        return Alarm.earlier(session.alarm(), scene.alarm());
    }

    @Override
    public boolean pause() {
        return session.pauseIfRunning();
    }

    @Override
    public void resume() {
        session.resume();
    }

    @Override
    public void shown() {
        session.shown();
    }
}
