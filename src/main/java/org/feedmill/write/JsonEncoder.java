package org.feedmill.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.feedmill.Type;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.ItemCursor;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.feedmill.value.Words;

/** Writes each row as a JSON object, straight from the slots' bytes. */
public final class JsonEncoder implements RowEncoder {
    private static final long NULL = Words.of("null");
    /** Room for two words that are written whole but count only in part. */
    private static final int MARGIN = 2 * Long.BYTES;

    private final Member[] members;
    private final long rowEnd;
    private final int rowEndLength;

    JsonEncoder(List<Field> fields, Value[] row, String beforeRow, String afterRow) {
        this.members = new Member[fields.size()];
        for (int i = 0; i < members.length; i++) {
            Field field = fields.get(i);
            members[i] = member((i == 0 ? beforeRow + "{" : ",") + JsonStrings.quote(field.name()) + ":", field, row);
        }
        String end = (members.length == 0 ? beforeRow + "{}" : "}") + afterRow;
        this.rowEnd = Words.of(end);
        this.rowEndLength = end.length();
    }

    /** Writes just the value of one field. */
    public static RowEncoder ofValue(Field field, Value[] row) {
        Member member = member("", field, row);
        return sink -> {
            sink.resize(member.write(sink, sink.size()));
            return 0;
        };
    }

    private static Member member(String key, Field field, Value[] row) {
        byte[] lead = key.getBytes(UTF_8);
        Value value = row[field.slot()];
        if (field.held() == Type.TEXT) {
            return new TextMember(lead, value);
        }
        if (field.held() == Type.LIST) {
            return new ListMember(lead, field, row);
        }
        boolean isBare = field.declared().isNumber() || field.declared() == Type.BOOLEAN;
        return isBare ? new BareMember(lead, field.held(), value) : new QuotedMember(lead, field.held(), value);
    }

    @Override
    public int encode(ByteSink sink) {
        int at = sink.size();
        for (Member member : members) {
            at = member.write(sink, at);
        }
        Words.set(sink.reserve(at, Long.BYTES), at, rowEnd);
        sink.resize(at + rowEndLength);
        return 0;
    }

    /** A key and its value. A class for each kind of value keeps each compiled method small enough for registers. */
    private abstract static class Member {
        final Type type;
        final Value value;
        private final byte[] lead;
        private final int leadLength;
        // Most keys are too short to be worth an array copy.
        private final long firstWord;
        private final long secondWord;

        Member(byte[] lead, Type type, Value value) {
            this.type = type;
            this.value = value;
            this.lead = lead;
            this.leadLength = lead.length;
            byte[] head = Arrays.copyOf(lead, MARGIN);
            this.firstWord = Words.get(head, 0);
            this.secondWord = Words.get(head, Long.BYTES);
        }

        abstract int write(ByteSink sink, int at);

        /** Writes the key into a sink that then has so much room for the value. */
        final int writeKey(ByteSink sink, int at, int room) {
            byte[] out = sink.reserve(at, leadLength + room + MARGIN);
            Words.set(out, at, firstWord);
            Words.set(out, at + Long.BYTES, secondWord);
            if (leadLength > MARGIN) {
                System.arraycopy(lead, MARGIN, out, at + MARGIN, leadLength - MARGIN);
            }
            return at + leadLength;
        }

        final int writeNull(ByteSink sink, int start) {
            int at = writeKey(sink, start, 0);
            Words.set(sink.bytes(), at, NULL);
            return at + "null".length();
        }
    }

    private static final class TextMember extends Member {
        TextMember(byte[] lead, Value value) {
            super(lead, Type.TEXT, value);
        }

        @Override
        int write(ByteSink sink, int at) {
            if (!value.isPresent()) {
                return writeNull(sink, at);
            }
            return JsonStrings.put(value.bytes(), value.start(), value.end(), sink, writeKey(sink, at, 0));
        }
    }

    private static final class BareMember extends Member {
        BareMember(byte[] lead, Type type, Value value) {
            super(lead, type, value);
        }

        @Override
        int write(ByteSink sink, int start) {
            if (!value.isPresent()) {
                return writeNull(sink, start);
            }
            int at = writeKey(sink, start, ValueText.room(type, value));
            return ValueText.write(type, value, sink.bytes(), at);
        }
    }

    private static final class ListMember extends Member {
        private final ItemCursor cursor;
        private final RowEncoder item;

        ListMember(byte[] lead, Field list, Value[] row) {
            super(lead, Type.LIST, row[list.slot()]);
            this.cursor = new ItemCursor(row);
            this.item = list.isGrouped()
                    ? new JsonEncoder(list.item(), row, "", "")
                    : ofValue(list.item().getFirst(), row);
        }

        @Override
        int write(ByteSink sink, int start) {
            if (!value.isPresent()) {
                return writeNull(sink, start);
            }
            sink.resize(writeKey(sink, start, 0));
            sink.put('[');
            int empty = sink.size();
            cursor.forEach(value, () -> {
                item.encode(sink);
                sink.put(',');
            });
            sink.resize(Math.max(empty, sink.size() - 1));
            sink.put(']');
            return sink.size();
        }
    }

    private static final class QuotedMember extends Member {
        QuotedMember(byte[] lead, Type type, Value value) {
            super(lead, type, value);
        }

        @Override
        int write(ByteSink sink, int start) {
            if (!value.isPresent()) {
                return writeNull(sink, start);
            }
            int at = writeKey(sink, start, ValueText.room(type, value));
            byte[] out = sink.bytes();
            int end = ValueText.write(type, value, out, at + 1);
            out[at] = '"';
            out[end] = '"';
            return end + 1;
        }
    }
}
