package parlor.mines.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.grid.Cell;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;

class VideoFileTest {
    private static final List<String> FORMATS = Films.FORMATS;
    private static final String LOG =
            "0 1 open a1\n0 * lay 2008\n50 point b1\n350 waste open\n400 1 flag c1\n100 1 chord b1\n500 1 flag c3\n1050 1 chord c2\n50 1 open e1\n";

    @Test
    void everyFormatGivesTheSameGameWhateverItsFileIsCalled() {
        for (String format : FORMATS) {
            for (String name : List.of("game." + format, "-")) {
                VideoGame game = VideoFile.read(name, Films.of(format)).orElseThrow();
                assertThat(game.log()).as(format).isEqualTo(LOG);
                assertThat(game.player()).isEqualTo("Tester");
                assertThat(game.board().start()).contains(new Cell(0, 0));
            }
        }
    }

    @Test
    void flagsBeforeAGameInRmv2LieOnItsOwnSizeOfCell() {
        assertThat(moves(VideoFile.read("-", Films.rmv2("0 lc c1, 0 lr c1", 2, 2))
                        .orElseThrow()))
                .isEqualTo("flag c3, open c1");
    }

    @Test
    void aNameIsShownOnlyInAnEncodingThatItsFormatGives() {
        byte[] utf8 = "王宁".getBytes(UTF_8);
        byte[] latin = "Jürgen".getBytes(ISO_8859_1);
        for (String format : FORMATS) {
            boolean isUtf8 = format.equals("2.rmv") || format.endsWith("evf");
            assertThat(player(Films.of(format), utf8)).as(format).isEqualTo(isUtf8 ? "王宁" : "");
            assertThat(player(Films.of(format), latin)).as(format).isEmpty();
        }
        assertThat(player(Films.replaced(Films.of("2.evf"), "Program", "Arbiter".getBytes(UTF_8)), utf8))
                .isEmpty();
    }

    private static String player(byte[] film, byte[] name) {
        return VideoFile.read("-", Films.replaced(film, "Tester", name))
                .orElseThrow()
                .player();
    }

    @Test
    void aMoveOutOfOrderOrAClickThatIsRoundedBackStillPlays() {
        for (String moves : List.of("399 mv a1", "0 mv a1", "501 mv a1")) {
            String events = Films.GAME.replace("400 lc a1", "400 lc a1, " + moves);
            assertThat(read(Films.rawvf("", Films.BOARD, events)).log()).isEqualTo(LOG);
        }
        assertThat(read(Films.rawvf("", Films.BOARD, "0 lc a1, 0 lr a1, 70 lc e1, 69 lr e1"))
                        .log())
                .endsWith("\n70 1 open e1\n");
    }

    @Test
    void bothButtonsAreOneClickInAnyOrder() {
        for (String chord : List.of("lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "sc lr", "mc mr")) {
            String events = Arrays.stream(chord.split(" ", -1))
                    .map(code -> ", 0 " + code + " b1")
                    .collect(Collectors.joining());
            assertThat(moves("", Films.BOARD, "0 lc a1, 0 lr a1, 0 rc c1, 0 rr c1" + events))
                    .as(chord)
                    .isEqualTo("open a1, flag c1, chord b1");
        }
    }

    @Test
    void aReleaseOffTheBoardIsNoClickAndARightClickOnANumberIsWasted() {
        assertThat(moves("", Films.BOARD, "0 lc a1, 0 lr a1, 0 lc e1, 0 lr f1, 0 rc b1, 0 rr b1"))
                .isEqualTo("open a1, waste flag");
    }

    @Test
    void flagsBeforeTheFirstClickStandAndTakeNoTime() {
        VideoGame game = read(
                Films.rawvf("", Films.BOARD, "-900 rc c1, -800 rr c1, 700 lc a1, 800 lr a1, 900 mc b1, 1000 mr b1"));
        assertThat(game.log()).isEqualTo("0 1 flag c1\n0 1 open a1\n0 * lay 2008\n200 1 chord b1\n");
    }

    @Test
    void aQuestionMarkTakesOneMoreRightClickAndDoesNotStopAnOpening() {
        String clicks = "0 lc a1, 0 lr a1" + ", 0 rc c2, 0 rr c2".repeat(5) + ", 0 lc c2, 0 lr c2";
        assertThat(moves("Marks: On\n", Films.BOARD, clicks))
                .isEqualTo("open a1, flag c2, flag c2, waste flag, flag c2, flag c2, open c2");
        assertThat(moves("", Films.BOARD, clicks)).isEqualTo("open a1" + ", flag c2".repeat(5) + ", waste open");
    }

    @Test
    void aCascadeDoesAtAFlagWhatTheRestOfTheGameShowsThatItDid() {
        String start = "0 rc b1, 0 rr b1, 0 lc a1, 0 lr a1";
        assertThat(moves("", "0000*0", start)).isEqualTo("flag b1, open a1");
        assertThat(moves("", "0000*0", start + ", 0 lc f1, 0 lr f1")).isEqualTo("flag b1, open a1, spread b1, open f1");
        assertThat(moves(
                        "",
                        "0000*0",
                        start + ", 0 rc e1, 0 rr e1, 0 rc b1, 0 rr b1, 0 mc a1, 0 mr a1, 0 lc f1, 0 lr f1"))
                .isEqualTo("flag b1, open a1, flag e1, flag b1, chord a1, open f1");
    }

    @Test
    void aLostGameEndsAtItsMine() {
        assertThat(moves("", Films.BOARD, "0 lc a1, 0 lr a1, 0 lc c1, 0 lr c1, 0 lc e1, 0 lr e1"))
                .isEqualTo("open a1, open c1");
    }

    @Test
    void evfsVaguerEventsFollowTheButtons() {
        byte[] file = Films.evf(3, "0 pf c1, 0 l a1, 0 l a1, 0 l b1, 0 cc b1, 0 r b1, 0 l b1, 0 l e1, 0 l e1");
        assertThat(moves(VideoFile.read("a.evf", file).orElseThrow())).isEqualTo("flag c1, open a1, chord b1, open e1");
    }

    @Test
    void textReadsAsPeopleSaveIt() {
        String clean = new String(Films.of("rawvf"), UTF_8);
        for (String saved : List.of(
                "\ufeff" + clean.replace("\n", "\r\n"),
                "My best\n\n" + clean.replace("\n", " \n\n"),
                clean.toUpperCase(Locale.ROOT),
                clean.replace(' ', '\t'),
                clean.replace('.', ','))) {
            assertThat(read(saved).log()).isEqualTo(LOG);
        }
    }

    @Test
    void aCutAnywhereIsRefusedWithItsPlace() {
        for (String format : FORMATS) {
            byte[] whole = Films.of(format);
            boolean text = format.equals("rawvf");
            // The text's stated time is reached by the fourth event from its end.
            int longest = text ? new String(whole, UTF_8).indexOf("2.5 mc") : whole.length - 1;
            for (int length = 1; length <= longest; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> VideoFile.read("a." + format, cut))
                        .as(format + length)
                        .isInstanceOf(BadInputException.class)
                        .hasMessageMatching((text ? "line \\d+" : "byte " + length) + ": .*");
            }
        }
    }

    @Test
    void damageIsRefusedWithItsPlace() {
        String clean = new String(Films.of("rawvf"), UTF_8);
        assertThatThrownBy(() -> read(clean.replace("0.5 lr", "0.5 ll"))).hasMessageStartingWith("line 15: '0.5 ll");
        assertThatThrownBy(() -> read(clean.replace("0.5 lr", "0.3 lr")))
                .hasMessageStartingWith("line 15: its clock runs backwards");
        assertThatThrownBy(() -> read(clean.replace("Mines: 2", "Mines: 3")))
                .hasMessageStartingWith("line 9: its board has 2 mines, not 3");
        assertThatThrownBy(() -> VideoFile.read("a.rmv", Films.rmv("0 lc a1, 0 lr a1")))
                .hasMessageContaining("stop before the end");
    }

    @Test
    void aDamagedFileIsRefusedOrGivesAGameThatTheRulesAccept() {
        Rng rng = new Rng(1);
        int accepted = 0;
        for (int round = 0; round < 10_000; round++) {
            String format = FORMATS.get(round % FORMATS.size());
            byte[] file = Films.of(format);
            for (int changes = 1 + rng.below(4); changes > 0; changes--) {
                file[rng.below(file.length)] = rng.below(2) == 0 ? (byte) rng.below(256) : file[rng.below(file.length)];
            }
            VideoGame game;
            try {
                game = VideoFile.read("a." + format, file).orElseThrow();
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).hasLineCount(1);
                continue;
            }
            match(game);
            accepted++;
        }
        assertThat(accepted).isBetween(500, 9_500);
    }

    @Test
    void aFileThatAsksForMuchWorkMeetsALimit() {
        String largest = ("0".repeat(255) + "/").repeat(254) + "0".repeat(254) + "*";
        String flags = Films.rawvf("", largest, "0 rc a1");
        assertThatThrownBy(() -> read(flags + "0 rc 1 1\n".repeat(4_000))).hasMessageContaining("limit of 3,075 moves");
        assertThatThrownBy(() -> read(flags + "0 lc 1 1\n".repeat(MouseEvents.MOST)))
                .hasMessageContaining("limit of 200,000 presses");
        assertThatThrownBy(() -> read(flags + "0".repeat(20_000))).hasMessageContaining("limit of 10,000 characters");
        assertThatThrownBy(() -> read(flags + "9999999 lc 1 1")).hasMessageContaining("limit of 30 days");
        assertThatThrownBy(() -> VideoFile.read("a.avf", new byte[VideoFile.MAX_BYTES + 1]))
                .hasMessageContaining("limit of 8,388,608");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {Films.GAME, "0 rc c1, 0 rr c1, 0 lc a1, 0 lr a1, 70 lc c3, 80 lr c3", "0 lc a1, 0 lr a1, 9 rc c3"
            })
    void anExportedGameReadsBackWithItsMovesTimesAndEfficiency(String events) {
        MatchView<Minefield, MinesMove> played = match(read(Films.rawvf("", Films.BOARD, events)));
        MatchView<Minefield, MinesMove> back = match(read(new String(RawvfWriter.write(played), UTF_8)));
        assertThat(back.moves().toList()).isEqualTo(played.moves().toList());
        assertThat(back.gestures().wasted()).isEqualTo(played.gestures().wasted());
    }

    private static MatchView<Minefield, MinesMove> match(VideoGame game) {
        return Match.restore(
                        MinesRules.known(game.board().layout(), Optional.empty()),
                        0,
                        () -> Duration.ZERO,
                        game.log(),
                        Duration.ZERO,
                        Stop.NEVER)
                .view();
    }

    private static VideoGame read(String text) {
        return VideoFile.read("-", text.getBytes(UTF_8)).orElseThrow();
    }

    private static String moves(String header, String board, String events) {
        return moves(read(Films.rawvf(header, board, events)));
    }

    private static String moves(VideoGame game) {
        return game.log()
                .lines()
                .filter(line -> !line.contains("lay"))
                .map(line -> line.replaceFirst("\\d+ (1 )?", ""))
                .collect(Collectors.joining(", "));
    }
}
