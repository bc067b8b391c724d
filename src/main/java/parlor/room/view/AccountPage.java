package parlor.room.view;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlor.room.Accounts;
import parlor.store.tables.PlayerKeys;
import parlor.ui.Stage;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.widget.ListScene;
import parlor.ui.widget.PromptScene;

/** A player's own name and keys. */
final class AccountPage {
    private static final int LONGEST_NAME = 20;

    private final RoomContext context;
    private List<PlayerKeys.Row> keys;
    private Text code = Text.of("Gives a code for it.", Theme.MUTED);

    private AccountPage(RoomContext context, List<PlayerKeys.Row> keys) {
        this.context = context;
        this.keys = keys;
    }

    static void open(RoomContext context) {
        context.opener()
                .read(
                        stop -> new AccountPage(context, context.visitor().keys()),
                        page -> context.stage()
                                .open(new ListScene(
                                        Text.title("Parlor", "name and keys"),
                                        "Enter on a key unlinks it.",
                                        page::items)));
    }

    private List<ListScene.Item> items() {
        List<ListScene.Item> items = new ArrayList<>();
        items.add(new ListScene.Item("Rename", "You are " + context.me().name() + ".", this::askForName));
        items.add(new ListScene.Item("", "link", "Link a computer", code, this::showCode));
        for (PlayerKeys.Row key : keys) {
            String used = key.used()
                    .map(time -> "last used " + LocalDate.ofInstant(time, ZoneId.systemDefault()))
                    .orElse("");
            if (context.visitor().identity().key().equals(Optional.of(key.fingerprint()))) {
                used = "this computer";
            }
            Runnable unlink = () -> context.stage()
                    .ask("Unlink this key, and end its connections?", () -> true, () -> unlink(key.fingerprint()));
            items.add(new ListScene.Item(
                    "Keys", key.fingerprint(), Columns.fit(key.fingerprint(), 20), Text.of(used, Theme.MUTED), unlink));
        }
        return items;
    }

    private void showCode() {
        code = Text.of(
                "ssh " + context.me().name() + "@HOST link " + context.visitor().newCode(), Theme.NOTICE);
        context.stage()
                .announce("Run that on the other computer, within " + Accounts.CODE_LIFETIME.toMinutes() + " minutes.");
    }

    private void unlink(String key) {
        context.opener()
                .read(
                        stop -> {
                            context.visitor().unlink(key);
                            return context.visitor().keys();
                        },
                        left -> keys = left);
    }

    private void askForName() {
        Stage stage = context.stage();
        Consumer<String> rename =
                name -> context.opener().read(stop -> context.visitor().rename(name), renamed -> stage.leave());
        stage.open(new PromptScene(
                Text.title("Parlor", "rename"),
                "What is your new name?",
                "Your old name stays yours, and nobody else can take it.",
                LONGEST_NAME,
                rename,
                stage::leave));
    }
}
