package parlor.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import parlor.room.TestRoom;
import parlor.testing.Player;
import parlor.ui.input.Event;

/** Makes the README's pictures by playing the program, on a fake clock and with fixed seeds. */
public final class Pictures {
    private Pictures() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Map<String, Player> pictures = Map.of(
                "menu",
                Player.running(""),
                "mines",
                Player.running("mines --level expert --no-guess --seed 4")
                        .press("Space c")
                        .pass(14_000)
                        .press("c i"),
                "tictactoe",
                Player.running("tictactoe --o best --seed 3").press("1").press("o"),
                "gomoku",
                Player.running("gomoku study h8h9i9g7j10k11i8").pass(5),
                "snake",
                Player.running("snake --autopilot --walls --seed 2").press("o").pass(200_000),
                "katamino",
                halfSolved());
        for (Map.Entry<String, Player> picture : pictures.entrySet()) {
            Files.writeString(
                    folder.resolve(picture.getKey() + ".svg"),
                    new Svg().add(picture.getValue().frame(), 0).text());
        }
        Files.writeString(folder.resolve("tour.svg"), tour().text());
        Files.writeString(folder.resolve("lobby.svg"), lobby().text());
    }

    private static Svg lobby() throws IOException {
        try (TestRoom room = new TestRoom(Files.createTempDirectory(Path.of("target"), "room"))) {
            room.run("ada", "history");
            Player ben = room.enter("ben", "").press("@");
            room.run("cy", "challenge gomoku --against ada --days 3 --starts rival");
            room.run("di", "challenge katamino --against ada --days 7");
            room.run("ada", "accept cy");
            room.run("ada", "accept di");
            room.enter("eve", "snake");

            Player ada = room.enter("ada", "");
            ben.press("t").send(new Event.Paste("Time for a quick one?")).press("Enter");
            ada.press("t").send(new Event.Paste("Yes, if it is gomoku.")).press("Enter");
            ben.send(Event.Control.CLOSED);
            room.enter("ben", "challenge gomoku --against ada --clock 5+3");
            room.pass(250);
            return new Svg().add(ada.stall(20_000).frame(), 0);
        }
    }

    /** The menu, and then a few moments of each game. */
    private static Svg tour() {
        Svg svg = new Svg().add(Player.running("").frame(), 2000);
        Player mines =
                Player.running("mines --level intermediate --no-guess --seed 4").press("Space c");
        for (int frame = 0; frame < 60 && !mines.screen().contains("Victory"); frame++) {
            svg.add(mines.pass(1500).frame(), 200);
        }
        svg.add(mines.frame(), 1500);
        Player pieces = Player.running("katamino play --pieces 1,2,9,5,10,4,6");
        for (int piece = 0; piece < 7; piece++) {
            svg.add(pieces.pass(3000).press("i i").frame(), 300)
                    .add(pieces.press("Space").frame(), 300);
        }
        svg.add(pieces.frame(), 1200);
        Player snake = Player.running("snake --autopilot --walls --seed 2").pass(120_000);
        for (int tick = 0; tick < 40; tick++) {
            svg.add(snake.pass(150).frame(), 100);
        }
        Player marks = Player.running("tictactoe --x best --o easy --seed 3");
        for (int move = 0; move < 9 && !marks.screen().contains("again"); move++) {
            svg.add(marks.pass(400).frame(), 500);
        }
        return svg.add(marks.frame(), 1500);
    }

    private static Player halfSolved() {
        Player player = Player.running("katamino play --width 10 --height 6");
        for (int piece = 0; piece < 7; piece++) {
            player.press("i i").press("Space");
        }
        return player.press("i i");
    }
}
