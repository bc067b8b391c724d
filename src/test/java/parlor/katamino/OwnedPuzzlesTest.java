package parlor.katamino;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlor.base.Stop;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.paper.Sheets;
import parlor.testing.Player;
import parlor.testing.Run;

class OwnedPuzzlesTest {
    @TempDir
    Path folder;

    private static String out(String command) {
        Run run = Run.of("katamino " + command);
        assertThat(run.exit()).as(run.err()).isZero();
        return run.out();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --puzzle calendar --date 05-01 | "tilings":57,
        --puzzle beads                 | "tilings":371020,
        --puzzle bedlam                | "distinct":19186,
        --puzzle soma                  | "distinct":240,
        """)
    void thePublishedCountsAreMet(String puzzle, String count) {
        assertThat(out("count --json " + puzzle)).contains(count);
    }

    @Test
    void everyDateHasASolution() {
        LocalDate.of(2028, 1, 1).datesUntil(LocalDate.of(2029, 1, 1)).forEach(day -> {
            String date = CalendarBoard.write(MonthDay.from(day));
            assertThat(out("solve --json --puzzle calendar --date " + date))
                    .as(date)
                    .contains("rows");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        solve --puzzle calendar --date 13-01     | --date
        solve --puzzle beads --date 05-01        | is for the calendar
        solve --puzzle beads --set soma          | leave out --set
        solve --svg --all                        | one picture
        print --challenges 9-3                   | B of --challenges
        print --challenges 1-2 --pieces all      | give it alone
        print --cell 1                           | from 3 to 60
        print --pieces all --cell 60             | --cell
        """)
    void aBadRequestGetsOneLine(String command, String message) {
        Run.of("katamino " + command).assertRefused(message);
    }

    @Test
    void theCalendarShowsItsMonthsAndDays() {
        Player.running("katamino play --puzzle calendar --date 05-01")
                .sees("calendar 05-01", "Jan", "May", "Dec", "31");
    }

    @Test
    void theBrowserStepsJumpsAndBuildsUp() {
        Player player = Player.running("katamino solve --set soma").sees("1 of 240");
        String first = player.screen();
        player.press("Right")
                .sees("2 of 240")
                .press("2 3 9 Enter")
                .sees("239 of 240")
                .press("Down")
                .sees("240 of 240");
        player.press("Home")
                .sees(first)
                .press(".")
                .sees("Pieces laid: 0 of 7")
                .press(". .")
                .sees("Pieces laid: 2 of 7");
    }

    @Test
    void theBrowserFindsAgainTheSolutionsThatItDidNotKeep() {
        Player player = Player.running("katamino solve --width 10 --height 6")
                .press("Right")
                .sees("2 of 2,339");
        String second = player.screen();
        player.press("End").sees("2,339 of 2,339").press("2 Enter").sees(second);
    }

    @Test
    void aShapeIsPaintedAndCountedAsItGrows() {
        Player.running("katamino design")
                .press("Space Right Space Right Space Right Space")
                .sees("4 to fill", "No solutions left")
                .press("Right Space")
                .sees("5 to fill", "Solutions left 1")
                .press("u")
                .sees("4 to fill");
    }

    @Test
    void oneKeyLeavesOneSolutionAndTheDesignIsPlayed() {
        Player player = Player.running("katamino design --width 6 --pieces L,Y,T,P,W,Z")
                .press("1")
                .sees("Solutions left 1 ");
        player.press("p").sees("•", "Take a piece").press("o").sees("Solutions left 1");
    }

    @Test
    void aStuckCardGetsOnePieceOrAll() {
        Player.running("katamino design --puzzle beads")
                .sees("55 to fill")
                .press("i")
                .seesNo("55 to fill")
                .press("e")
                .sees("Solution 1 of");
    }

    @Test
    void piecesWhoseMarksAreNotTheirNamesGetALegend() throws IOException {
        Path set = Files.writeString(folder.resolve("set.txt"), "piece Red\n##\n\npiece Rose\n#\n");
        String puzzle = " --set " + set + " --width 3 --height 1";
        assertThat(out("print" + puzzle)).contains("Red", "Rose").doesNotContain("src=", "href=");
        assertThat(out("solve --json" + puzzle)).contains("\"legend\"", "Rose");
        assertThat(Run.of("katamino solve" + puzzle).err()).contains("Red", "Rose");
    }

    @Test
    void aTitleStaysTextOnPaper() {
        Sheets.Sheet sheet = PrintCommand.sheet("<b>&", Puzzle.of(PieceList.DEFAULT), Map.of(), Stop.NEVER);
        assertThat(Sheets.write(List.of(sheet), Optional.empty()))
                .contains("&lt;b&gt;&amp;")
                .doesNotContain("<b>&");
    }

    @Test
    void aPictureIsWellFormedAndOfTheSizeThatWasAskedFor() throws Exception {
        String svg = out("solve --svg --puzzle calendar --date 05-01");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                        .getDocumentElement()
                        .getTextContent())
                .contains("May");
        assertThat(out("print --cell 20 --width 5")).containsPattern("width=\"10\\d(\\.\\d+)?mm\"");
    }

    @Test
    void aDesignOfTheCalendarKeepsItsDateAndItsLabels() {
        Map<String, String> environment =
                Map.of("TERM", "xterm", "LANG", "C.UTF-8", "XDG_DATA_HOME", folder.toString());
        Player.running("katamino design --puzzle calendar", environment)
                .sees("Jan", "Dec")
                .press("i")
                .sees("36 to fill")
                .press("q");
        assertThat(Player.running("export 1", environment).printed()).contains("--date");
    }

    @Test
    void anEmptyLayerDoesNotLetThePiecesTurnOver() {
        Player.running("katamino design --pieces L,Y,T,P,W --no-flip")
                .sees("No solutions left")
                .press("m z m")
                .sees("No solutions left")
                .press("o")
                .sees("It has no solution");
    }

    @Test
    void oneGoesThroughThePiecesToLeaveSomeOut() {
        Player.running("katamino design --width 3 --pieces I,X,L,Y,T")
                .sees("25 in pieces")
                .press("Tab - -")
                .sees("15 in pieces");
    }

    @Test
    void paperSaysWhatThePictureCannot() throws IOException {
        Path set = Files.writeString(folder.resolve("set.txt"), "piece Domino\n##\n\npiece Single\n#\n");
        assertThat(out("solve --svg --width 3 --height 1 --set " + set)).contains(" = Domino<", " = Single<");
        assertThat(out("print --set one-sided --width 6")).contains("Do not turn them over.");
        assertThat(out("print --width 12 --cell 20")).contains("height=\"241.20mm\"");
    }

    @Test
    void escapeEmptiesTheHandAndThenLeaves() {
        Player player = Player.running("")
                .press("5")
                .sees("easy ladder")
                .press("Tab Esc")
                .sees("easy ladder");
        player.press("Esc").sees("Climb a ladder");
    }
}
