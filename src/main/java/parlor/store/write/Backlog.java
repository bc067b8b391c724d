package parlor.store.write;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import parlor.store.tables.Store;

/** The changes that have not been committed, and which of them have a copy in a file. Any thread may use it. */
final class Backlog {
    private final UnsavedFiles files;

    /** Held while a file is read or written. Adding a change never waits for it. */
    private final Object copying = new Object();

    private final Map<String, Item> waiting = new LinkedHashMap<>();
    private final Map<String, String> troubles = new HashMap<>();

    /** The serial number of each change in the files, by its key. */
    private final Map<String, Long> copied = new HashMap<>();

    /** The keys of the recovered changes that have not been committed, in that state or a later one. */
    private final Set<String> recoveredKeys = new HashSet<>();

    private long lastSerial;
    private boolean closed;

    /** Whether the files hold a change that must not be applied again, since a later one may have been committed. */
    private boolean copiesAreStale;

    /** A recovered change is in a file that an ended process left, and so needs no copy. */
    record Item(long serial, Change change, Consumer<Store> whenSaved, boolean recovered) {}

    Backlog(Path folder) {
        this.files = new UnsavedFiles(folder);
    }

    /** It takes the place of a change with the same key. */
    synchronized void add(Change change, Consumer<Store> whenSaved) {

        waiting.put(change.key(), new Item(++lastSerial, change, whenSaved, false));
        notifyAll();
    }

    /** Takes up what other processes could not save, ahead of this one's own changes. */
    void recover(Consumer<String> notices) {
        synchronized (copying) {
            List<Change> left = files.readLeft(notices);
            synchronized (this) {
                Map<String, Item> own = new LinkedHashMap<>(waiting);
                waiting.clear();
                for (Change change : left) {
                    waiting.put(change.key(), new Item(++lastSerial, change, store -> {}, true));
                    recoveredKeys.add(change.key());
                }
                own.values().forEach(item -> add(item.change(), item.whenSaved()));
            }
        }
    }

    /** Whether the store lacks something that an ended process left. */
    synchronized boolean awaitsRecovery() {
        return !recoveredKeys.isEmpty();
    }

    /** Drops the recovered changes if another process has committed them, since it may have made later ones. */
    void dropIfRecoveredElsewhere() {
        synchronized (copying) {
            if (awaitsRecovery() && files.leftAreGone()) {
                drop(Item::recovered);
            }
        }
    }

    /** Drops a recovered change that can never be applied, and keeps its file under another name. */
    void giveUp(Item item, Consumer<String> notices) {
        synchronized (copying) {
            files.keepLeftAsDamaged(notices);
            drop(other -> other.serial() == item.serial());
        }
    }

    /** Oldest first. */
    synchronized List<Item> items() {
        return List.copyOf(waiting.values());
    }

    synchronized boolean isEmpty() {
        return waiting.isEmpty();
    }

    synchronized boolean has(String key) {
        return waiting.containsKey(key);
    }

    synchronized void drop(Predicate<Item> which) {
        waiting.values().removeIf(which);
        troubles.keySet().retainAll(waiting.keySet());
        recoveredKeys.retainAll(waiting.keySet());
    }

    /** Returns whether there had been trouble with it. */
    synchronized boolean committed(Item item) {
        String key = item.change().key();
        Item newest = waiting.get(key);
        if (newest != null && newest.serial() == item.serial()) {
            waiting.remove(key);
        }
        if (copied.getOrDefault(key, Long.MAX_VALUE) <= item.serial()) {
            copied.remove(key);
            copiesAreStale = true;
        }
        recoveredKeys.remove(key);
        return troubles.remove(key) != null;
    }

    /** Returns whether that is news. */
    synchronized boolean failed(Item item, String trouble) {
        String key = item.change().key();
        return waiting.containsKey(key) && !trouble.equals(troubles.put(key, trouble));
    }

    /** Marks the changes that have had no other trouble. Returns whether there were any. */
    synchronized boolean delayed(String trouble) {
        int before = troubles.size();
        waiting.keySet().forEach(key -> troubles.putIfAbsent(key, trouble));
        return troubles.size() > before;
    }

    /** Why one of these changes, made by this process, is still waiting, if it has been tried. */
    synchronized Optional<String> trouble(Predicate<Change> which) {
        for (Map.Entry<String, String> trouble : troubles.entrySet()) {
            Item item = requireNonNull(waiting.get(trouble.getKey()));
            if (!item.recovered() && which.test(item.change())) {
                return Optional.of(trouble.getValue());
            }
        }
        return Optional.empty();
    }

    /** The changes that would be lost if the process ended now. */
    synchronized List<Change> onlyInMemory() {
        return waiting.values().stream()
                .filter(item ->
                        !item.recovered() && copied.getOrDefault(item.change().key(), 0L) != item.serial())
                .map(Item::change)
                .toList();
    }

    /** Copies all that waits to a file, unless it is there already. */
    void copy() {
        synchronized (copying) {
            if (!onlyInMemory().isEmpty()) {
                writeFile();
            }
        }
    }

    /** Takes what is no longer waiting out of the files. */
    void deleteStaleCopies() {
        synchronized (copying) {
            boolean stale;
            boolean allStale;
            synchronized (this) {
                stale = copied.keySet().retainAll(waiting.keySet()) || copiesAreStale;
                allStale = copied.isEmpty() && !closed;
                copiesAreStale = false;
            }
            if (!awaitsRecovery()) {
                files.deleteLeft();
            }
            if (allStale) {
                files.delete();
            } else if (stale) {
                writeFile();
            }
        }
    }

    /** Waits until there is a change. Returns false once the backlog is closed. */
    synchronized boolean awaitChange() throws InterruptedException {
        while (waiting.isEmpty() && !closed) {
            wait();
        }
        return !closed;
    }

    /** Leaves the file for the next start. */
    void close() {
        synchronized (copying) {
            files.release();
            synchronized (this) {
                closed = true;
                notifyAll();
            }
        }
    }

    private void writeFile() {
        try {
            if (!isClosed()) {
                List<Item> items =
                        items().stream().filter(item -> !item.recovered()).toList();
                files.replace(items.stream().map(Item::change).toList());
                noteCopied(items);
            }
        } catch (IOException unwritable) {
            // The changes stay in memory, where onlyInMemory finds them.
        }
    }

    private synchronized boolean isClosed() {
        return closed;
    }

    private synchronized void noteCopied(List<Item> items) {
        copied.clear();
        items.forEach(item -> copied.put(item.change().key(), item.serial()));
    }
}
