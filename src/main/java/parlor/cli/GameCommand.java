package parlor.cli;

import parlor.ui.menu.MenuCard;

/** A game's own command. Listing it in the root command also puts it in the menu. */
public abstract class GameCommand extends ScreenCommand {
    protected abstract MenuCard card();
}
