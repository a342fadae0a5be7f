package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.LongList;
import org.feedmill.spill.SpillSpace;
import org.feedmill.spill.TextList;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Faults;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** The rows that only a whole document shows to be at fault, by their ordinals. The next pass over the file rejects them. */
public final class Rejections {
    private static final List<ErrorCode> CODES = List.of(ErrorCode.values());

    private final KeyIndex byOrdinal;
    private final TextList texts;

    /** For each: its code, then the places of its column, value and message in {@code texts}, or -1. */
    private final LongList faults;

    private final byte[] key = new byte[Long.BYTES];
    private String lastMessage = "";
    private int lastMessagePlace;

    public Rejections(SpillSpace space) {
        this.byOrdinal = new KeyIndex(space);
        this.texts = new TextList(space);
        this.faults = new LongList(space);
    }

    /** Grows with each row. */
    public long size() {
        return faults.size();
    }

    /** A row keeps its first fault. */
    void add(long ordinal, ErrorCode code, @Nullable String column, @Nullable String value, String message) {
        Words.set(key, 0, ordinal);
        if (byOrdinal.putIfAbsent(key, 0, key.length, faults.size()) != KeyIndex.ABSENT) {
            return;
        }
        if (!message.equals(lastMessage)) {
            lastMessage = message;
            lastMessagePlace = texts.add(message);
        }
        faults.add(CODES.indexOf(code));
        faults.add(column == null ? -1 : texts.add(column));
        faults.add(value == null ? -1 : texts.add(value));
        faults.add(lastMessagePlace);
    }

    /** Adds the fault of the row with this ordinal, if it has one. */
    public void tell(long ordinal, Faults into) {
        if (faults.size() == 0) {
            return;
        }
        Words.set(key, 0, ordinal);
        long at = byOrdinal.get(key, 0, key.length);
        if (at != KeyIndex.ABSENT) {
            into.add(
                    Faults.LAST,
                    text(at + 1),
                    text(at + 2),
                    Stage.OUTPUT,
                    CODES.get((int) faults.get(at)),
                    requireNonNull(text(at + 3)));
        }
    }

    private @Nullable String text(long at) {
        if (faults.get(at) < 0) {
            return null;
        }
        ByteSink text = new ByteSink();
        texts.copy((int) faults.get(at), text);
        return text.toString();
    }
}
