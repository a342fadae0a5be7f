package org.feedmill.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.write.JsonEncoder;
import org.feedmill.write.JsonStrings;
import org.feedmill.write.RowEncoder;

/** Writes compact JSON. Each outermost value ends its line. */
public final class JsonWriter implements Markup {
    private final ByteSink out;
    private final Deque<Tag> open = new ArrayDeque<>();
    private boolean needsComma;

    public JsonWriter(ByteSink out) {
        this.out = out;
    }

    @Override
    public Runnable opening(Tag tag) {
        Runnable lead = lead(tag, tag.sort() == Tag.Sort.OBJECT ? "{" : "[");
        open.push(tag);
        return lead;
    }

    private Runnable lead(Tag tag, String bracket) {
        boolean isOutermost = open.isEmpty();
        boolean hasKey = !isOutermost && open.element().sort() == Tag.Sort.OBJECT;
        byte[] lead = ("," + (hasKey ? JsonStrings.quote(tag.name()) + ":" : "") + bracket).getBytes(UTF_8);
        return () -> {
            out.put(lead, needsComma && !isOutermost ? 0 : 1, lead.length);
            needsComma = bracket.isEmpty();
        };
    }

    @Override
    public Runnable value(Tag tag, Field field, Value[] row) {
        Runnable lead = lead(tag, "");
        RowEncoder encoder = JsonEncoder.ofValue(field, row);
        boolean endsLine = open.isEmpty();
        return () -> {
            lead.run();
            encoder.encode(out);
            if (endsLine) {
                out.put('\n');
            }
        };
    }

    @Override
    public Runnable closing() {
        char bracket = open.pop().sort() == Tag.Sort.OBJECT ? '}' : ']';
        boolean endsLine = open.isEmpty();
        return () -> {
            out.put(bracket);
            needsComma = true;
            if (endsLine) {
                out.put('\n');
            }
        };
    }
}
