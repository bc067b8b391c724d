package parlor.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlor.testing.Player;

class BookVisitTest {
    @Test
    void aVisitorsSolvedChallengesAreTheirOwn(@TempDir Path folder) throws Exception {
        try (TestRoom room = new TestRoom(folder)) {
            Player ada = room.enter("ada", "katamino challenges").press("Enter");
            for (String key : List.of("i", "i", "Space", "i", "i", "Space", "q")) {
                ada.press(key);
            }
            ada.sees("Solved 1 of");
            room.enter("bob", "katamino challenges").sees("Solved 0 of");
            room.enter("~cy", "katamino play --challenge 400").sees("challenge 400");
        }
    }

    @Test
    void aChallengeThatIsLeftIsReleasedAndGoesOnWhereItWas(@TempDir Path folder) throws Exception {
        try (TestRoom room = new TestRoom(folder)) {
            Player ada = room.enter("ada", "katamino challenges")
                    .press("Enter i")
                    .press("i")
                    .press("Space q");
            for (int visit = 0; visit < 101; visit++) {
                ada.press("Right Enter").sees("Katamino · challenge").press("q").press("Left");
            }
            ada.press("Enter").sees("You go on where you left off").press("q");
            assertThat(room.storeThread.<Boolean>read(
                            store -> store.games("key of ada").hold(1)))
                    .isTrue();
        }
    }
}
