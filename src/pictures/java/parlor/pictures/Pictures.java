package parlor.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import parlor.testing.Player;

/** Makes the README's pictures by playing the program, on a fake clock and with fixed seeds. */
public final class Pictures {
    private Pictures() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Map<String, Player> pictures = Map.of(
                "menu", Player.running(""),
                "mines",
                        Player.running("mines --level expert --no-guess --seed 4")
                                .press("Space c")
                                .pass(14_000)
                                .press("c i"),
                "tictactoe",
                        Player.running("tictactoe --o best --seed 3").press("1").press("o"),
                "snake",
                        Player.running("snake --autopilot --walls --seed 2")
                                .press("o")
                                .pass(200_000),
                "katamino", halfSolved());
        for (Map.Entry<String, Player> picture : pictures.entrySet()) {
            Files.writeString(
                    folder.resolve(picture.getKey() + ".svg"),
                    Svg.of(picture.getValue().frame()));
        }
    }

    private static Player halfSolved() {
        Player player = Player.running("katamino play --width 10 --height 6");
        for (int piece = 0; piece < 7; piece++) {
            player.press("i i").press("Space");
        }
        return player.press("i i");
    }
}
