package org.feedmill.analyze;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Spellings;
import org.feedmill.value.Value;
import org.feedmill.value.ValueKeys;

/**
 * The values that pick a flow, a kind of record or an entry of a code table, each known by its place. Text matches in any
 * letter case, unless the template itself tells two values apart by that.
 */
public final class Choices {
    public static final int NONE = Spellings.NONE;

    private final Type type;
    private final Value[] values;
    private final Spellings anyCase = new Spellings();
    private final Map<String, Integer> exactly = new HashMap<>();
    private boolean caseCounts;
    private int ofEmpty = NONE;

    /** Reads each setting as a value of the type, or as the empty cell. */
    public Choices(ColumnType column, List<Setting> settings) {
        this.type = column.type();
        this.values = Value.row(settings.size());
        for (int place = 0; place < values.length; place++) {
            Setting setting = settings.get(place);
            if (setting.textOrEmpty().isEmpty()) {
                ofEmpty = place;
                continue;
            }
            values[place] = column.literal(setting);
            if (exactly.put(key(values[place]), place) != null) {
                throw setting.error("'" + setting.text() + "' is a value that stands here already. Remove one.");
            }
            caseCounts |= type == Type.TEXT && !anyCase.add(values[place].text(), place);
        }
    }

    /** The place of a present or null value, or {@link #NONE}. */
    public int find(Value value) {
        if (!value.isPresent()) {
            return ofEmpty;
        }
        return type == Type.TEXT && !caseCounts
                ? anyCase.find(value.bytes(), value.start(), value.end())
                : exactly.getOrDefault(key(value), NONE);
    }

    /** The value as the template spells it. */
    public Value value(int place) {
        return values[place];
    }

    private String key(Value value) {
        ByteSink key = new ByteSink();
        ValueKeys.write(type, value, key);
        return ValueKeys.asText(key);
    }
}
