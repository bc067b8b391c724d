package parlor.mines;

import java.util.List;
import java.util.Map;
import parlor.base.BadInputException;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.mines.engine.Layout;
import parlor.mines.video.VideoFile;
import parlor.mines.video.VideoGame;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.offer.ImportedGame;

final class ImportCommand {
    private static final Option<String> FILES =
            Option.operands("FILE|DIR").about("Videos, or folders that are searched for them.");
    private static final Option<Boolean> REMOVE = Option.flag("--remove").about("Take these videos' games out again.");
    private static final Option<Boolean> REMOVE_ALL =
            Option.flag("--remove-all").about("Take out every game that was imported.");

    private ImportCommand() {}

    static Command command() {
        return Command.of("Add your videos to your history and statistics.", (options, mode) -> action(options))
                .taking(FILES, REMOVE, REMOVE_ALL, CommonOptions.JSON)
                .withExamples("parlor mines import ~/videos", "parlor mines import --remove other.avf");
    }

    private static Action action(Options options) {
        List<String> files = options.all(FILES);

        return new Action.Import(
                files,
                options.get(REMOVE) || options.get(REMOVE_ALL),
                options.get(REMOVE_ALL),
                options.get(CommonOptions.JSON),
                VideoFile::isNamedAsOne,
                ImportCommand::read);
    }

    /** The log lays the mines, so the options need give only the board's size, and are the same for all games of a level. */
    private static ImportedGame read(String fileName, byte[] bytes) {
        VideoGame video = VideoFile.read(fileName, bytes)
                .orElseThrow(() -> new BadInputException("it is no video: give an .avf, .rmv, .evf or .rawvf file"));
        Layout layout = video.board().layout();
        if (video.board().start().isEmpty() || layout.mineCount() == 0) {
            throw new BadInputException("its game never began: leave it out");
        }
        Options options = BoardOptions.sized(layout.size(), layout.mineCount())
                .and(video.noGuess() ? BoardOptions.NO_GUESS.is(true) : Options.NONE);
        return new ImportedGame(
                Invocation.of("mines").with(options), video.log(), video.player(), video.date(), Map.of());
    }
}
